// The wrong step and the replay, in each language that runs here.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { SOLUTIONS } from "./solutions.js";
import { launch, outcome, paste, PHONE, press, reloading, visit } from "./support.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const TIE = "1\n3 3\n#.*\n#@#\n###\n";
const browser = await launch();
const { page, close } = await visit(browser, PHONE);
after(() => close().finally(() => browser.close()));

const changed = (name, old, text) => SOLUTIONS[name].source.replace(old, text);
const PYTHON = changed("person_first.py", 'in ".@"', '== "."');

async function runOnTie(code) {
  await page.click("#to-judge");
  await paste(page, "#code", code);
  await page.click("#to-maps");
  await paste(page, "#map-text", TIE);
  await page.waitForFunction(() => document.querySelector("#map").scene?.facts.width === 3);
  await page.click("#run-on-map");
  await page.waitForSelector("#map-result.busy");
  return outcome(page, { within: "#map-result" });
}

const CASES = {
  Python: [PYTHON, /Line 29 keeps the fire out of row 1, column 2/, 'and grid[v][u] == "."'],
  JavaScript: [SOLUTIONS["tie_at_exit.js"].source, /at second 1, and the fire gets there at second 1/, "console.log"],
  C: [SOLUTIONS["tie.c"].source, /Line 37 lets the person into row 1, column 2/, "time + 1 <= fire"],
  "C++": [
    changed("lockstep.cpp", "int n = flames.size();", "int n = 0;"),
    /Line 41 brings the fire to row 1, column 3 at second 0, but the search never goes on/,
    "flames.push",
  ],
};
for (const [language, [code, step, line]] of Object.entries(CASES)) {
  test(`a replay of ${language} opens at the wrong step`, async () => {
    assert.match((await runOnTie(code)).text, step);
    assert.match(await page.textContent("#map-result run-replay .step .wrong"), step);
    assert.ok((await page.textContent("#map-result .code [aria-current]")).includes(line));
  });
}

test("a right run shows all that it printed, and has a replay", async () => {
  const chatty = "for n in range(40): print(f'<b>{n}', file=sys.stderr)\n";
  const { text, isClean } = await runOnTie(SOLUTIONS["person_first.py"].source + chatty);
  assert.ok(isClean);
  assert.match(text, /Its standard error\s+<b>0\n[^]*<b>39/);
  assert.match(await page.textContent("#map-result run-replay .step"), /has not started/);
});

test("a finding gains its step and its replay, and keeps the step after a reload", async () => {
  await page.click("#to-judge");
  await paste(page, "#code", PYTHON);
  await page.click("#start");
  await page.waitForSelector("#result run-replay", { timeout: 120_000 });
  await outcome(page, { isFirstEnough: true });
  assert.match(await page.textContent("#code .cm-lintRange-error"), /grid\[v\]\[u\] == "\."/);

  await page.evaluate(AXE);
  assert.deepEqual((await page.evaluate("axe.run()")).violations, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  await reloading(page, () => press(page, "한국어"));
  assert.match(await page.textContent("#result .tracing"), /29번째 줄에서 불이 1행 2열에 가지 못하게/);
});
