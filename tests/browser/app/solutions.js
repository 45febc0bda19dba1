// The project's test solutions, as `tests/cli/solutions.rs` reads them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { ROOT } from "./support.js";

const read = (path) => readFileSync(new URL(`tests/solutions/${path}`, ROOT), "utf8").replaceAll("\r", "");

const RIGHT = readdirSync(new URL("tests/solutions/right", ROOT));

function variant(text) {
  const [heading, ...lines] = text.split("\n\n")[0].trimEnd().split("\n");
  const [, name, base, expected] = heading.match(/(\S+) from (\S+): (.*)/);
  const after = (sign) => lines.filter((line) => line[0] === sign).map((line) => line.slice(2).replaceAll("⏎", "\n"));
  let source = read(`${RIGHT.includes(base) ? "right" : "traced"}/${base}`);
  after("-").forEach((old, index) => {
    assert.ok(source.includes(old), `${name}: ${old}`);
    source = source.replace(old, () => after("+")[index]);
  });
  return [name, { source, expected: expected.split(" "), shown: after(">").join(" "), marked: after("=")[0] }];
}

const variantsIn = (file) => read(file).split("\n== ").slice(1).map(variant);

/** By name. `expected` is "clean", or the first verdict and all the mistakes. */
export const SOLUTIONS = Object.fromEntries([
  ...RIGHT.map((name) => [name, { source: read(`right/${name}`), expected: ["clean"] }]),
  ...variantsIn("variants.txt"),
]);

export const IDIOMS = Object.fromEntries(variantsIn("idioms.txt"));
export const STEPS = Object.fromEntries(variantsIn("steps.txt"));
