// expect: clean
// A binary search for the wait, with the queue that LeetCode supplies.
/* global Queue */
// eslint-disable-next-line no-unused-vars
var maximumMinutes = function (grid) {
  const [width, cells] = [grid[0].length, grid.flat()];
  const goal = cells.length - 1;
  const spread = (sources, start, isSafe) => {
    const [times, queue] = [cells.map(() => Infinity), new Queue(sources)];
    for (const at of sources) times[at] = start;
    while (!queue.isEmpty()) {
      const at = queue.dequeue();
      for (const to of [at - width, at + width, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1]) {
        if (times[to] !== Infinity || cells[to] === 2 || !isSafe(to, times[at] + 1)) continue;
        times[to] = times[at] + 1;
        queue.enqueue(to);
      }
    }
    return times;
  };
  const fire = spread([...cells.keys()].filter((at) => cells[at] === 1), 0, () => true);
  let [works, fails] = [-1, 1e9 + 1];
  while (fails - works > 1) {
    const wait = Math.floor((works + fails) / 2);
    if (spread([0], wait, (at, second) => second < fire[at] + (at === goal))[goal] < Infinity) works = wait;
    else fails = wait;
  }
  return works;
};
