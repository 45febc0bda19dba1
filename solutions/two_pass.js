// BOJ 5427 in two passes: first find when each cell catches fire, then move the person.
// BOJ 5427을 두 번의 탐색으로 푼다. 칸마다 불이 붙는 시각을 먼저 구하고, 그다음 사람을 움직인다.
const NEVER = 1e9;
const DY = [-1, 1, 0, 0];
const DX = [0, 0, -1, 1];

function fireTimes(grid, height, width) {
  const fire = grid.map(() => Array(width).fill(NEVER));
  const queue = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (grid[y][x] === "*") {
        // Every fire goes into the queue, with second 0.
        // 처음부터 있는 불은 모두 0초라고 적고 큐에 넣는다.
        fire[y][x] = 0;
        queue.push([y, x]);
      }
  for (let front = 0; front < queue.length; front++) {
    // Take the burning cell at the front of the queue.
    // 큐의 맨 앞에서 불붙은 칸을 꺼낸다.
    const [y, x] = queue[front];
    for (let d = 0; d < 4; d++) {
      const ny = y + DY[d];
      const nx = x + DX[d];
      if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
      if (grid[ny][nx] === "#" || fire[ny][nx] !== NEVER) continue;
      // This neighbour has no number yet. It gets the taken cell's number plus 1, and joins the queue.
      // 아직 숫자가 없는 이웃 칸이므로, 꺼낸 칸의 숫자에 1을 더해 적고 큐에 넣는다.
      fire[ny][nx] = fire[y][x] + 1;
      queue.push([ny, nx]);
    }
  }
  return fire;
}

function escapeTime(grid, height, width, fire) {
  const person = grid.map(() => Array(width).fill(NEVER));
  const queue = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (grid[y][x] === "@") {
        // The person's cell goes into a new queue, with second 0.
        // 사람이 서 있는 칸에 0초라고 적고 새 큐에 넣는다.
        person[y][x] = 0;
        queue.push([y, x]);
      }
  for (let front = 0; front < queue.length; front++) {
    // Take the next cell that the person can reach.
    // 사람이 갈 수 있는 칸을 큐의 맨 앞에서 꺼낸다.
    const [y, x] = queue[front];
    const second = person[y][x] + 1;
    if (y === 0 || y === height - 1 || x === 0 || x === width - 1)
      // This cell is on the edge, so one more step leads out.
      // 가장자리 칸이므로 한 걸음만 더 가면 탈출한다.
      return second;
    for (let d = 0; d < 4; d++) {
      const ny = y + DY[d];
      const nx = x + DX[d];
      if (grid[ny][nx] === "#" || person[ny][nx] !== NEVER || second >= fire[ny][nx]) continue;
      // The person gets to this neighbour before the fire, so it joins the queue.
      // 사람이 불보다 먼저 닿는 이웃 칸이므로 큐에 넣는다.
      person[ny][nx] = second;
      queue.push([ny, nx]);
    }
  }
  // The queue is empty, so there is no way out.
  // 큐가 비었으므로 탈출할 길이 없다.
  return NEVER;
}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let next = 0;
for (let cases = Number(words[next++]); cases > 0; cases--) {
  // The width comes first.
  // 너비가 먼저 주어진다.
  const width = Number(words[next++]);
  const height = Number(words[next++]);
  const grid = Array.from({ length: height }, () => words[next++]);
  const answer = escapeTime(grid, height, width, fireTimes(grid, height, width));
  console.log(answer === NEVER ? "IMPOSSIBLE" : String(answer));
}
