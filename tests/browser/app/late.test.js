// Replies that come after the user has moved on.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SOLUTIONS } from "./solutions.js";
import { launch, outcome, paste, press, reloading, startJudging } from "./support.js";
import { CRASHING, newUser, writeMap } from "./work.js";

const RIGHT = SOLUTIONS["only_at_exits.js"].source;
const browser = await launch();
after(() => browser.close());

test("the code that is judged is the one in the editor when the download is done", async (context) => {
  const { page } = await newUser(browser, context);
  await startJudging(page, SOLUTIONS["tie.c"].source);
  await page.waitForSelector(".consent");
  await paste(page, "#code", CRASHING);
  const { findings, notes } = await outcome(page);
  assert.deepEqual([findings, notes], [["runtime-error"], []]);
});

test("two clicks at once start one judging, which Stop stops", async (context) => {
  const { page } = await newUser(browser, context);
  await paste(page, "#code", RIGHT);
  const judges = [];
  page.on("worker", (worker) => worker.url().includes("judge-worker") && judges.push(worker));
  await page.$eval("#start", (start) => (start.click(), start.click()));
  await page.waitForSelector("#result progress[value]");
  await press(page, "Stop");
  assert.deepEqual([(await outcome(page)).notes, judges.length], [["stopped"], 1]);
});

test("a judging that a change of language cuts off says so", async (context) => {
  const { page } = await newUser(browser, context);
  await startJudging(page, SOLUTIONS["tie_at_exit.js"].source);
  await page.waitForSelector("#result.busy article");
  await reloading(page, () => press(page, "한국어"));
  const { findings, notes } = await outcome(page);
  assert.deepEqual([findings, notes], [["wrong-answer tie"], ["unfinished"]]);
});

test("the Case field and the map agree after two quick steps past a large case", async (context) => {
  const { page } = await newUser(browser, context);
  const large = `600 600\n@${`${".".repeat(600)}\n`.repeat(600).slice(1)}`;
  await writeMap(page, `3\n1 1\n@\n${large}2 1\n@*\n`);
  await page.focus("#case");
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await page.waitForFunction(() => document.querySelector("#map").scene.facts.width === 2);
  assert.equal(await page.inputValue("#case"), "3");
});
