// Saved work: only the user's own edit writes, it writes only what was edited, and every tab sees it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { judge, launch, paste, press, reloading, textOf } from "./support.js";
import {
  blocked,
  copiedLink,
  CRASHING,
  deaf,
  discard,
  fillStorage,
  follow,
  holds,
  MAP,
  newUser,
  OTHER_MAP,
  otherVersions,
  packed,
  redrawing,
  restore,
  saved,
  writeCode,
  writeMap,
} from "./work.js";

const browser = await launch();
after(() => browser.close());

async function twoTabs(context, prepareSecond) {
  const user = await newUser(browser, context);
  return [user.page, await user.newTab("", prepareSecond), user];
}

const reload = (page) => reloading(page, () => page.reload());
const untilSaved = (page, text) =>
  page.waitForFunction((text) => Object.values(localStorage).join().includes(text), text);

test("picking a view or a problem in one tab undoes no edit of another", async (context) => {
  const [one, other] = await twoTabs(context, deaf);
  await writeMap(one, MAP);
  await writeCode(one, "print('new')");
  await untilSaved(other, "print('new')");
  await other.selectOption("#problem", "slikar");
  await other.click("#to-maps");
  await other.selectOption("#map .view", "lockstep");
  await other.locator("#map .clock").filter({ hasText: "step" }).waitFor();
  await reload(one);
  await holds(one, "#code", "print('new')");
  await holds(one, "#map-text", MAP);
  assert.equal(await one.inputValue("#problem"), "slikar");
});

test("code that another tab has written over can be had back, after a change of language too", async (context) => {
  const [one, other] = await twoTabs(context);
  await writeCode(one, "print('first')");
  await untilSaved(other, "print('first')");
  await writeCode(other, "print('second')");
  await reloading(one, () => press(one, "한국어"));
  assert.match(Object.values(await saved(one)).join(), /first/);
  await holds(one, "#code", "print('second')");
  await restore(one, "print('first')");
  for (const page of [one, other]) await holds(page, "#code", "print('first')");
  assert.deepEqual(await otherVersions(other), ["print('second')"]);
});

test("own code that is edited while a map's link is open is own work", async (context) => {
  const [one, other] = await twoTabs(context);
  await one.click("#to-maps");
  const link = await copiedLink(one);
  await follow(other, link);
  await writeCode(other, "print('before leaving')");
  await press(other, "Back to my work");
  await other.waitForSelector(".ready #visit", { state: "hidden" });
  await holds(other, "#code", "print('before leaving')");

  await follow(other, link);
  await writeCode(other, "print('before a second link')");
  await follow(other, packed({ map: { text: MAP, case: 1 } }, 1));
  await holds(other, "#map-text", MAP);
  for (const page of [other, one]) await holds(page, "#code", "print('before a second link')");
});

test("keeping a finding's link leaves alone a map that was edited meanwhile", async (context) => {
  const { page: one, newTab } = await newUser(browser, context);
  await judge(one, CRASHING);
  const other = await newTab(await copiedLink(one));
  await other.waitForFunction(() => document.querySelector("#map").scene);
  await writeMap(one, MAP);
  await untilSaved(other, "@*");
  await press(other, "Replace my work with this");
  await other.waitForSelector(".ready #visit", { state: "hidden" });
  await reload(one);
  for (const page of [one, other]) await holds(page, "#map-text", MAP);
});

test("a random hall takes the place of one case, and the example of all", async (context) => {
  const [one, other] = await twoTabs(context);
  const cases = `5\n8 8\n@.......\n${"........\n".repeat(7)}${"2 1\n@*\n".repeat(4)}`;
  await writeMap(one, cases);
  await one.selectOption("#template", { label: await one.getByText(/^hall: /).textContent() });
  await redrawing(one, () => press(one, "Make it"));
  const made = await textOf(one, "#map-text");
  assert.match(made, /^5\n8 8\n(.{8}\n){8}(2 1\n@\*\n){4}$/);
  await holds(other, "#map-text", made);
  await one.selectOption("#template", { label: "A hall" });
  await press(one, "Make it");
  assert.match(await textOf(one, "#map-text"), /^1\n/);
});

test("an edit that is refused as too long is neither shown nor saved", async (context) => {
  const [one, other] = await twoTabs(context);
  const large = `1000 1000\n@${".".repeat(999)}\n${`${"#".repeat(1000)}\n`.repeat(999)}`;
  await writeMap(one, `3\n1000 1\n@${"#".repeat(999)}\n${large}${large}`);
  await one.fill("#height", "1000");
  await one.keyboard.press("Enter");
  await one.getByText("That is too long").waitFor();
  const height = (page) => page.$eval("#map", ({ scene }) => scene.facts.height);
  assert.equal(await height(one), 1);
  await reload(other);
  await other.waitForFunction(() => document.querySelector("#map").scene);
  assert.deepEqual([await height(other), await other.getAttribute("#case", "max")], [1, "3"]);
});

test("every tab sees an edit and a finding at once, and looking writes nothing", async (context) => {
  const [one, other, { newTab }] = await twoTabs(context);
  assert.deepEqual(await saved(one), {});
  await writeMap(one, MAP);
  await holds(other, "#map-text", MAP);
  await one.click("#to-judge");
  const { text } = await judge(one, CRASHING);
  await holds(other, "#code", CRASHING);
  await other.waitForSelector("#code .cm-lintRange-error");

  const before = await saved(one);
  const third = await newTab();
  await third.waitForSelector("#result canvas");
  assert.equal((await third.innerText("#result")).split("Why")[0], text.split("Why")[0]);
  await third.click("#to-maps");
  await third.selectOption("#map .view", "lockstep");
  await third.locator("#map .clock").filter({ hasText: "step" }).waitFor();
  await third.click("#to-judge");
  assert.deepEqual(await saved(third), before);

  await paste(other, "#code", "console.log(1)");
  await one.waitForSelector("#result .stale");
  await other.keyboard.press("Control+z");
  await one.waitForSelector("#result .stale", { state: "detached" });
});

test("two edits that conflict can both be had, however much is edited later", async (context) => {
  const [one, other, { newTab }] = await twoTabs(context, deaf);
  const edits = [
    [writeCode, "#code", "A = 1", "B = 2"],
    [writeMap, "#map-text", MAP, OTHER_MAP],
  ];
  for (const [write, editor, first, second] of edits) {
    await reload(other);
    await write(one, first);
    await write(other, second);
    await one.getByText("The one before it is kept").waitFor();
    await holds(one, editor, second);
  }
  await Promise.all([one.close(), other.close()]);

  const later = await newTab();
  for (let day = 1; day <= 7; day++) {
    await writeCode(later, `day = ${day}`);
    await reload(later);
  }
  const history = [6, 5, 4, 3, 2].map((day) => `day = ${day}`);
  assert.deepEqual(await otherVersions(later), [MAP, "A = 1", ...history]);
  for (const [editor, text] of [
    ["#code", "A = 1"],
    ["#map-text", MAP],
    ["#map-text", OTHER_MAP],
  ]) {
    await restore(later, text);
    await holds(later, editor, text);
  }
  await discard(later, MAP);
  assert.deepEqual(await otherVersions(later), ["day = 7", ...history]);
});

test("two tabs that write in the same moment agree afterwards, and lose neither text", async (context) => {
  const [one, other] = await twoTabs(context);
  const moment = Date.now() + 1000;
  const pasteAt = ([text, moment]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    while (Date.now() < moment);
    document.querySelector("#code .cm-content").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  };
  await Promise.all([one.evaluate(pasteAt, ["A = 1", moment]), other.evaluate(pasteAt, ["B = 2", moment])]);
  for (const page of [one, other]) await page.getByText("Other versions (1)").first().waitFor();
  const shown = await textOf(one, "#code");
  await holds(other, "#code", shown);
  const all = [shown, ...(await otherVersions(one))].join();
  assert.ok(all.includes("A = 1") && all.includes("B = 2"), all);
});

test("when storage is full, history makes way for an edit, and nothing else does", async (context) => {
  const { page, newTab } = await newUser(browser, context);
  const [old, current] = ["#".repeat(300), "print('saved')"];
  for (const code of [old, current]) {
    await writeCode(page, code);
    await reload(page);
  }
  await page.evaluate(fillStorage);
  const before = await saved(page);
  await writeCode(page, "#".repeat(2000));
  assert.match(await page.textContent("#notice"), /could not save/);
  assert.deepEqual(await saved(page), before);
  await writeCode(page, "print('fits')");
  const next = await newTab();
  await holds(next, "#code", "print('fits')");
  assert.deepEqual(await otherVersions(next), [current]);
});

test("a damaged version spoils no other", async (context) => {
  const { page } = await newUser(browser, context);
  await writeCode(page, "print('mine')");
  await page.evaluate(() => {
    localStorage["fire-escape.2.solution.cut"] = '{"time":9e12,';
    localStorage["fire-escape.2.solution.odd"] = '{"time":9e12,"parent":null,"visit":null,"value":5}';
  });
  await reload(page);
  await holds(page, "#code", "print('mine')");
});

test("a browser that stores nothing is told so, still works, and asks before the work is lost", async (context) => {
  const page = await (await newUser(browser, context)).newTab("", blocked);
  assert.deepEqual((await judge(page, CRASHING)).findings, ["runtime-error"]);
  assert.match(await page.textContent("#notice"), /could not save/);
  const questions = [];
  page.on("dialog", (question) => (questions.push(question.type()), question.accept()));
  await reloading(page, () => press(page, "한국어"));
  assert.deepEqual([questions, await page.textContent("#start")], [["beforeunload"], "반례 찾기"]);
});
