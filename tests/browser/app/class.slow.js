// Whole classes in the app. `scripts/check-web` runs this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { downloaded, folderOf, gradeOf, judgedByCommand, sheetIn, untilIdle } from "./class.js";
import { SOLUTIONS } from "./solutions.js";
import { launch, LONGEST_WAIT, ROOT, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

async function choose(context, folder) {
  const { page, close } = await visit(browser);
  context.after(close);
  await page.click("#to-class");
  await page.setInputFiles("#class-folder", folder);
  await page.waitForSelector("#class.busy");
  return page;
}

test("fifteen submissions get the command's problems, verdicts and mistakes, apart from Java", async (context) => {
  const known = `tie.c reads_row_before.c two_pass.c lockstep.cpp leetcode_formula.cpp tie_at_exit.js leetcode_tie.js
    rows_wrap_around.js person_first.py leetcode_search.py any_name.java`.split(/\s+/);
  const sibling = (name) => readFileSync(new URL(`tests/solutions/siblings/${name}`, ROOT), "utf8");
  const folder = folderOf({
    ...Object.fromEntries(known.map((name) => [name, SOLUTIONS[name].source])),
    ...Object.fromEntries(["fire_uva.py", "slikar.py"].map((name) => [name, sibling(name)])),
    "endless.c": "int main() { for (;;); }",
    "typo.py": "print(1",
  });
  const page = await choose(context, folder);
  await untilIdle(page);
  const [[java, ...ours], [, ...theirs]] = [sheetIn(await downloaded(page)), sheetIn(judgedByCommand(folder))];
  ours.forEach((row) => context.diagnostic(gradeOf(row)));
  assert.match(java.error, /Java cannot run in a browser/);
  assert.equal(ours.length, 14);
  assert.deepEqual(ours.map(gradeOf), theirs.map(gradeOf));
});

/** Of the process that holds the page and its workers, once the page's garbage is collected. It works on Linux only. */
async function megabytes(page) {
  const [tab, whole] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
  await tab.send("HeapProfiler.collectGarbage");
  const { processInfo } = await whole.send("SystemInfo.getProcessInfo");
  const resident = ({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024;
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(resident)));
}

test("the tab's memory does not grow with each of a hundred submissions", async (context) => {
  const { source } = SOLUTIONS["tie.c"];
  const files = Array.from({ length: 100 }, (_, index) => [`${index}.c`, `${source}int student${index};`]);
  const page = await choose(context, folderOf(Object.fromEntries(files)));
  await page.click(".consent .primary");
  const sizes = [];
  for (let count = 5; count <= 100; count += 5) {
    await page.waitForSelector(`#class-count:text-is("Finished: ${count} of 100")`, { timeout: LONGEST_WAIT });
    sizes.push(await megabytes(page));
  }
  context.diagnostic(`MB after every fifth: ${sizes.join(" ")}`);
  // The workers collect their garbage when they choose, so single figures jump.
  const median = (some) => some.toSorted((one, other) => one - other)[some.length >> 1];
  assert.ok(median(sizes.slice(-7)) < 1.2 * median(sizes.slice(0, 7)));
});
