// The project's test solutions, as `tests/cli/solutions.rs` reads them.
import { readdirSync, readFileSync } from "node:fs";
import { ROOT } from "./support.js";

const read = (path) => readFileSync(new URL(`tests/solutions/${path}`, ROOT), "utf8").replaceAll("\r", "");

function variant(text) {
  const [heading, ...lines] = text.split("\n\n")[0].trimEnd().split("\n");
  const [, name, base, expected] = heading.match(/(\S+) from (\S+): (.*)/);
  let source = read(`right/${base}`);
  for (let at = 0; at < lines.length; at += 2)
    source = source.replace(lines[at].slice(2), () => lines[at + 1].slice(2));
  return [name, { source, expected: expected.split(" ") }];
}

/** By name. `expected` is "clean", or the first verdict and all the mistakes. */
export const SOLUTIONS = Object.fromEntries([
  ...readdirSync(new URL("tests/solutions/right", ROOT)).map((name) => [
    name,
    { source: read(`right/${name}`), expected: ["clean"] },
  ]),
  ...read("variants.txt").split("\n== ").slice(1).map(variant),
]);
