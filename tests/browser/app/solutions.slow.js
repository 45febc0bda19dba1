// Every test solution that can run in a browser gets what the command's tests expect of it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SOLUTIONS } from "./solutions.js";
import { judge, launch, visit } from "./support.js";

const browser = await launch();
const { page, close } = await visit(browser);
after(() => close().finally(() => browser.close()));

const extension = (name) => name.replace(/.*\./, "");
/** Which limit is met first depends on speed. */
const kind = (verdict) => verdict?.replace(/.*-limit/, "limit");
const runnable = Object.entries(SOLUTIONS).filter(([name]) => extension(name) !== "java");

for (const [
  name,
  {
    source,
    expected: [verdict, mistakes],
  },
] of runnable.sort(([one], [other]) => extension(one).localeCompare(extension(other)))) {
  test(name, async () => {
    await page.selectOption("#problem", name.startsWith("leetcode") ? "head-start" : "fire");
    const { findings, isClean, text } = await judge(page, source);
    const found = findings.map((finding) => finding.split(" "));
    const named = found.map(([, mistake = "unknown"]) => mistake).sort();
    assert.deepEqual(
      [isClean ? "clean" : kind(found[0]?.[0]), named],
      [kind(verdict), mistakes?.split("+").sort() ?? []],
      `${findings}\n${text}`,
    );
  });
}

test("a right program that is only too slow for a large map is not accused", async () => {
  await page.selectOption("#problem", "fire");
  const { findings, notes } = await judge(
    page,
    SOLUTIONS["two_pass.c"].source.replace("rows[tail] = y", "for (volatile int wait = 0; wait < 6000; wait++); $&"),
  );
  assert.deepEqual([findings, notes], [[], ["limit-speed"]]);
});

test("a search that never ends is shown its cell and its busiest line", async () => {
  const stuck = "columns[head]; for (volatile int wait = 0; wait < 99999; wait++); //";
  const { text } = await judge(page, SOLUTIONS["two_pass.c"].source.replace("columns[head++]; //", stuck));
  assert.match(text, /line 31 takes the cell at .* at least \d+ times[^]*Line 31 took more time than any other/);
});

test("a flood of standard error is named", async () => {
  const print = 'for (int again = 0; again < 200; again++) fprintf(stderr, "%d\\n", y);';
  const chatty = SOLUTIONS["two_pass.c"].source.replace("rows[tail] = y", `${print} $&`);
  assert.deepEqual((await judge(page, chatty, { isFirstEnough: true })).findings, ["time-limit slow-stderr"]);
});
