// What the device does to a run, with a sandbox that only pretends to run anything.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ROOT } from "./support.js";

const { buildSync } = createRequire(new URL("web/", ROOT))("esbuild");
const [{ text }] = buildSync({
  entryPoints: [fileURLToPath(new URL("web/src/judge/fairness.ts", ROOT))],
  format: "esm",
  write: false,
}).outputFiles;
const { fairRunner } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
globalThis.document = Object.assign(new EventTarget(), { hidden: false });

/** The outcome for a program of 10 seconds with a limit of 12. `during` gives the true slowness of its first run. */
async function run(device, during = () => device.slowness) {
  let runs = 0;
  async function sandbox({ seconds: limit }) {
    const seconds = 10 * (runs++ === 0 ? during() : device.slowness);
    return seconds > limit ? { end: "OutOfTime", seconds: limit } : { end: "Success", seconds };
  }
  const runner = await fairRunner(sandbox, async () => device.slowness);
  return { ...(await runner({ seconds: 12 })), runs };
}

test("a slow program is slow", async () => {
  assert.deepEqual(await run({ slowness: 1 }, () => 5), { end: "OutOfTime", seconds: 12, runs: 1 });
});

test("a slow device gets longer", async () => {
  assert.deepEqual(await run({ slowness: 6 }), { end: "Success", seconds: 10, runs: 1 });
});

test("a run is made again if the device slowed down during it", async () => {
  const device = { slowness: 1 };
  assert.deepEqual(await run(device, () => (device.slowness = 5)), { end: "Success", seconds: 10, runs: 2 });
});

test("a run is made again once a hidden tab is back", async () => {
  function hide() {
    document.hidden = true;
    setTimeout(() => Object.assign(document, { hidden: false }).dispatchEvent(new Event("visibilitychange")));
    return 5;
  }
  assert.deepEqual(await run({ slowness: 1 }, hide), { end: "Success", seconds: 10, runs: 2 });
  assert.equal(document.hidden, false);
});

test("a run is made again if the device slept", async (context) => {
  context.mock.timers.enable({ apis: ["Date"] });
  assert.deepEqual(await run({ slowness: 1 }, () => (context.mock.timers.tick(60_000), 5)), {
    end: "Success",
    seconds: 10,
    runs: 2,
  });
});

test("a right program that came near the limits here passes with no warning", async () => {
  const core = await import(new URL("web/core/bound/judge.js", ROOT));
  core.initSync({ module: readFileSync(new URL("web/core/bound/judge_bg.wasm", ROOT)) });
  const solution = { name: "solution.py", text: "print(1)", language: "Python" };
  const request = { solution, rejection: null, problem: "fire", given: "1\n1 1\n@\n", showsRun: false };
  async function run(job) {
    const { seconds, memory } = JSON.parse(job);
    return JSON.stringify({ end: "Success", seconds: 0.9 * seconds, memory: memory - 1, stdout: "1\n", stderr: "" });
  }
  const { conclusion } = JSON.parse(await core.judge("en", JSON.stringify(request), { run, tell() {} }));
  assert.deepEqual([conclusion.hasFindings, conclusion.warnings], [false, []]);
});
