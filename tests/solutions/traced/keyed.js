// It reads every line first, keeps its marks under keys, and prints all the answers at the end.
const lines = [];
for (const line of require("fs").readFileSync(0, "utf8").split("\n")) lines.push(line);
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const answers = [];
let answer;

function race(board) {
  const [queue, seen] = [[], new Set()];
  for (const who of "*@")
    for (let y = 0; y < board.length; y++)
      for (let x = 0; x < board[y].length; x++) if (board[y][x] === who) queue.push({ y, x, who, second: 0 });
  for (const here of queue) {
    for (const [down, right] of STEPS) {
      const y = here.y + down;
      const x = here.x + right;
      if (here.who === "@" && !board[y]?.[x]) return (answer = here.second + 1);
      if (board[y]?.[x] !== ".") continue;
      const key = `${y},${x}`;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ y, x, who: here.who, second: here.second + 1 });
    }
  }
}

for (let at = 1; answers.length < Number(lines[0]); ) {
  const height = Number(lines[at++].split(" ")[1]);
  answer = "IMPOSSIBLE";
  race(lines.slice(at, (at += height)));
  answers.push(answer);
}
console.log(answers.join("\n"));
