// expect: clean
// The two times are compared only at the exits.
const lines = require("fs").readFileSync("/dev/stdin").toString().split("\n");
let next = 0;

function distances(cells, width, symbol) {
  const times = new Array(cells.length).fill(Infinity);
  const queue = [];
  for (let at = 0; at < cells.length; at++) if (cells[at] === symbol) queue.push(at);
  for (const at of queue) times[at] = 0;
  for (const at of queue) {
    for (const to of [at - width, at + width, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1]) {
      if (to < 0 || to >= cells.length || cells[to] === "#" || times[to] < Infinity) continue;
      times[to] = times[at] + 1;
      queue.push(to);
    }
  }
  return times;
}

for (let cases = Number(lines[next++]); cases > 0; cases--) {
  const [width, height] = lines[next++].split(" ").map(Number);
  const cells = lines.slice(next, (next += height)).join("");
  const [fire, person] = ["*", "@"].map((symbol) => distances(cells, width, symbol));
  let best = Infinity;
  for (let at = 0; at < cells.length; at++) {
    const isExit = at < width || at >= cells.length - width || at % width === 0 || (at + 1) % width === 0;
    if (isExit && person[at] < fire[at]) best = Math.min(best, person[at] + 1);
  }
  console.log(best < Infinity ? String(best) : "IMPOSSIBLE");
}
