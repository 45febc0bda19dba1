// The lesson's searches take the steps that Python takes in the code that is shown beside them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ROOT } from "./support.js";

const { en: TEACHING } = JSON.parse(readFileSync(new URL("web/core/bound/teaching.json", ROOT), "utf8"));
const { outputFiles } = createRequire(new URL("web/", ROOT))("esbuild").buildSync({
  stdin: {
    contents: 'export * from "./grid.ts"; export * from "./searches.ts";',
    resolveDir: fileURLToPath(new URL("web/src/learn", ROOT)),
  },
  bundle: true,
  format: "esm",
  write: false,
});
const { Grid, twoPass, lockstep, fromExits } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

/** Before each answer, it prints the number of the comment above each line that a function runs. */
const WATCHER = `
import sys
source = sys.argv[1]
comments = [number for number, line in enumerate(source.splitlines(), 1) if line.lstrip().startswith("#")]
def watch(frame, event, _):
    is_ours = frame.f_code.co_filename == "solution" and frame.f_code.co_name != "<module>"
    if event == "line" and is_ours and frame.f_lineno - 1 in comments:
        print(comments.index(frame.f_lineno - 1), end=" ")
    return watch
sys.settrace(watch)
exec(compile(source, "solution", "exec"))`;

let seed = 1;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
function randomMap() {
  const [width, height] = [1 + below(7), 1 + below(7)];
  const cells = Array.from({ length: width * height }, () => "........###*"[below(12)]);
  cells[below(cells.length)] = "@";
  return cells
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("\n");
}
const MAPS = [...TEACHING.steps.map(({ map }) => map), ...Array.from({ length: 200 }, randomMap)];

for (const [name, search] of Object.entries({ "two-pass": twoPass, lockstep, "from-exits": fromExits })) {
  test(name, () => {
    const { source } = TEACHING.solutions.find(({ method, code }) => method === name && code === "python");
    const grids = MAPS.map(Grid.parse);
    const input = [MAPS.length, ...grids.map(({ width, height }, index) => `${width} ${height}\n${MAPS[index]}`), ""];
    const printed = execFileSync("python3", ["-c", WATCHER, source], { input: input.join("\n"), encoding: "utf8" });
    const told = grids.map((grid) => {
      const moments = search(grid);
      const { answer } = moments.at(-1);
      const comments = moments.filter(({ isRefused }) => !isRefused).flatMap(({ comment }) => comment ?? []);
      return [...comments, answer === Infinity ? "IMPOSSIBLE" : answer].join(" ");
    });
    assert.deepEqual(told, printed.trimEnd().split("\n"));
  });
}
