// The browser names mistakes and finds steps as the command does. `solutions.slow.js` takes every solution.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SOLUTIONS, STEPS } from "./solutions.js";
import { judge, launch, paste, runOnMap, visit } from "./support.js";

const browser = await launch();
const { page, close } = await visit(browser);
after(() => close().finally(() => browser.close()));

// A build takes seconds, so C and C++ are left to `tracing.test.js`.
for (const [name, { source, expected, shown }] of Object.entries(STEPS).filter(([name]) => /\.(py|js)$/.test(name))) {
  test(`${name} is told its step`, async () => {
    await page.click("#to-maps");
    await paste(page, "#map-text", expected[0].replaceAll("/", "\n").replaceAll("_", " "));
    await page.click("#to-judge");
    const { findings, text } = await runOnMap(page, source);
    assert.equal(findings.length, 1, text);
    assert.equal(text.match(/The first wrong step\s+(.*)/)?.[1] ?? "none", shown.replace(/^\w+: /, ""));
  });
}

const NAMED_OR_NOT = ["never_escapes.c", "silent_when_trapped.c", "burns_underfoot.c", "unreached_exit_wins.js"];
for (const name of NAMED_OR_NOT) {
  test(`${name} gets its name, if it has one`, async () => {
    const { source, expected } = SOLUTIONS[name];
    const { findings } = await judge(page, source, { isFirstEnough: true });
    assert.equal(findings[0], expected.slice(0, 2).join(" ").replace(" unknown", ""));
  });
}

test("the browser does not say which verdict a bad index gets at a real judge", async () => {
  const { findings, text } = await judge(page, SOLUTIONS["reads_row_before.c"].source);
  assert.deepEqual(findings, ["wrong-answer out-of-bounds"]);
  assert.match(text, /the browser cannot tell whether a real judge/);
});
