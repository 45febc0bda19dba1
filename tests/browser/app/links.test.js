// Links: what they hold, that it stays apart from one's own work, and that every format still opens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { judge, launch, open, outcome, press, reloading, startJudging, textOf } from "./support.js";
import {
  blocked,
  copiedLink,
  CRASHING,
  fillStorage,
  follow,
  holds,
  MAP,
  newUser,
  OTHER_MAP,
  otherVersions,
  packed,
  restore,
  saved,
  unpacked,
  writeCode,
  writeMap,
} from "./work.js";

const fixture = (format) => JSON.parse(readFileSync(new URL(`version-${format}.json`, import.meta.url), "utf8"));
const browser = await launch();
after(() => browser.close());

const MINE = "print('mine')";

test("a finding's link holds data, and holds code only when asked", async (context) => {
  const { page } = await newUser(browser, context);
  await judge(page, CRASHING);
  assert.doesNotMatch(Object.values(await saved(page)).join(), /program stopped|Right answer|정답/);
  const bare = await copiedLink(page);
  assert.doesNotMatch(unpacked(bare), /secret|TypeError|solution|program stopped/);
  await page.getByLabel("with my code").check();
  const whole = await copiedLink(page);
  await writeCode(page, "console.log(1)");
  const edited = await copiedLink(page);
  assert.doesNotMatch(unpacked(edited), /const secret/);

  const friend = await newUser(browser, context, { locale: "ko-KR" });
  await writeCode(friend.page, MINE);
  const links = [
    [bare, MINE, false],
    [whole, CRASHING, false],
    [edited, "console.log(1)", true],
  ];
  for (const [link, code, isStale] of links) {
    const tab = await friend.newTab(link);
    assert.equal(await tab.textContent("article h2"), "런타임 에러");
    assert.deepEqual([await textOf(tab, "#code"), await tab.isVisible(".stale")], [code, isStale]);
  }
  assert.ok(!friend.host.served.some(({ name }) => name.endsWith(".bin")), "the code was run");
});

test("a link replaces own work only when asked, and what it replaced can be had back", async (context) => {
  const { page, host, newTab } = await newUser(browser, context);
  await writeMap(page, OTHER_MAP);
  await page.click("#to-judge");
  await page.selectOption("#problem", "slikar");
  await judge(page, "const mine = [;");
  const before = await saved(page);

  const other = await newTab(fixture(2).link);
  await other.waitForSelector("article");
  assert.deepEqual(await saved(other), before);
  await press(other, "Open in Maps");
  await holds(other, "#map-text", "1\n1 1\n@\n");
  await holds(page, "#map-text", OTHER_MAP);
  await press(other, "Back to my work");
  await holds(other, "#code", "const mine = [;");
  await other.focus("#code .cm-content");
  await other.keyboard.press("Control+z");
  assert.deepEqual([await saved(other), other.url()], [before, host.address]);

  await follow(other, fixture(2).link);
  await press(other, "Replace my work with this");
  await holds(page, "#map-text", MAP);
  await holds(page, "#code", CRASHING);
  await page.getByRole("heading", { name: "runtime error" }).waitFor();
  for (const text of [OTHER_MAP, "const mine", "compile error"]) await restore(page, text);
  await holds(other, "#map-text", OTHER_MAP);
  await holds(other, "#code", "const mine = [;");
  await other.getByRole("heading", { name: "compile error" }).waitFor();
  assert.equal(await other.inputValue("#problem"), "slikar");
});

test("an edit of what a link brought survives a reload and the closing of its tab", async (context) => {
  const { page, newTab } = await newUser(browser, context);
  await writeCode(page, MINE);
  const other = await newTab(fixture(2).link);
  await writeCode(other, "console.log('mended')");
  await writeMap(other, OTHER_MAP);
  await reloading(other, () => press(other, "한국어"));
  await holds(other, "#code", "console.log('mended')");
  await other.close();
  await holds(page, "#code", MINE);
  await holds(await newTab(fixture(2).link), "#code", CRASHING);

  const later = await newTab();
  assert.deepEqual(await otherVersions(later), [OTHER_MAP, "console.log('mended')"]);
  await restore(later, "mended");
  await holds(page, "#code", "console.log('mended')");
  assert.deepEqual(await otherVersions(later), [OTHER_MAP, MINE]);
});

test("leaving a link stops the judging of its code, whose findings do not become one's own", async (context) => {
  const { page } = await newUser(browser, context);
  await judge(page, "const mine = [;");
  await follow(page, packed({ solution: { code: "", language: "", problem: "" } }));
  await startJudging(page, "const input = require('fs');\nfor (;;) console.error();");
  await press(page, "Back to my work");
  await page.getByRole("heading", { name: "compile error" }).waitFor();
  assert.deepEqual((await outcome(page)).notes, []);
  await reloading(page, () => page.reload());
  assert.deepEqual((await outcome(page)).findings, ["compile-error"]);
});

for (const [state, prepare] of Object.entries({ blocked, full: fillStorage })) {
  test(`a link opens when storage is ${state}, and unsaved own work is there after it`, async (context) => {
    const page = await (await newUser(browser, context)).newTab(fixture(2).link, prepare);
    assert.equal(await page.textContent("article h2"), "runtime error");
    await holds(page, "#code", CRASHING);
    await holds(page, "#map-text", MAP);
    await press(page, "Back to my work");
    await writeCode(page, MINE);
    assert.match(await page.textContent("#notice"), /could not save/);
    await follow(page, fixture(1).link);
    await holds(page, "#code", CRASHING);
    await press(page, "Back to my work");
    await holds(page, "#code", MINE);
  });
}

test("a broken or oversized link gets a message, and leaves the work whole", async (context) => {
  const { page, host } = await newUser(browser, context);
  await writeCode(page, CRASHING);
  const before = await saved(page);
  const rows = [["prose", Array(200_000).fill([])]];
  const links = [
    [packed({ result: { findings: [], conclusion: { en: rows, ko: rows }, isStale: false } }, 1), /broken/],
    [packed({ code: "x" }, 1).slice(0, -4), /broken/],
    ["#top", /broken/],
    ["#3.abc", /newer/],
    [packed({ code: 5 }, 1), /broken/],
    [packed({ solution: { code: "x" } }), /broken/],
    [packed({ result: { findings: Array(1000).fill({}), conclusion: null, code: null } }), /broken/],
    [packed({ code: "x".repeat(3e6) }), /too large/],
    [`#2.${"A".repeat(200_000)}`, /too large/],
  ];
  for (const [hash, message] of links) {
    await page.goto("about:blank");
    await open(page, host.address + hash);
    assert.match(await page.textContent("#notice"), message);
    assert.deepEqual([await saved(page), await textOf(page, "#code")], [before, CRASHING]);
  }
});

test("a link's text stays text, and a damaged finding spoils no other", async (context) => {
  const [markup, { result }] = ["<img src=x><b>8</b>", JSON.parse(unpacked(fixture(2).link))];
  const error = { message: markup, line: { number: 0, text: `${markup}\ud800` } };
  const findings = [
    { ...result.findings[0], input: "?" },
    { ...result.findings[0], stdout: markup, error },
  ];
  const hash = packed({ result: { ...result, findings }, map: { text: `${markup}\ud800`, case: 1 } });
  const page = await (await newUser(browser, context)).newTab(hash);
  await page.waitForSelector("#result .damaged");
  assert.equal((await page.innerText("article")).split(markup).length, 4);
  await page.waitForSelector("#map-notes .Bad", { state: "attached" });
  assert.equal(await page.locator("main :is(img[src=x], b)").count(), 0);
});

for (const [format, others] of [
  [1, []],
  [2, ["// earlier", "// in a link"]],
]) {
  test(`work and a link of format ${format} open whole, in either language`, async (context) => {
    const { page, newTab } = await newUser(browser, context);
    const { storage, link } = fixture(format);
    async function isWhole(tab) {
      await holds(tab, "#map-text", MAP);
      await holds(tab, "#code", CRASHING);
      assert.deepEqual([await tab.inputValue("#problem"), await tab.isVisible(".stale")], ["fire", false]);
      assert.match(await tab.innerText("article"), /exit status 1.*At line 2.*TypeError.*Right answer/s);
      await tab.waitForSelector("#result canvas");
      await tab.waitForSelector("#code .cm-lintRange-error");
    }
    await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
    const own = await newTab();
    await isWhole(own);
    assert.deepEqual([await own.isVisible("#visit"), await saved(own)], [false, storage]);
    await writeCode(own, MINE);
    await reloading(own, () => press(own, "한국어"));
    await holds(own, "#code", MINE);
    assert.match(await own.innerText("#result"), /수정하기 전.*코드 2번째 줄/s);
    assert.deepEqual((await otherVersions(own)).sort(), [...others, CRASHING]);
    await reloading(own, () => press(own, "English"));

    const linked = await newTab(link);
    await isWhole(linked);
    const passedOn = await copiedLink(linked);
    assert.doesNotMatch(unpacked(passedOn), /secret|TypeError/);
    assert.match(await (await newTab(passedOn)).innerText("article"), /exit status 1/);
  });
}

test("a tab that had a link open in format 1 still has what was edited there", async (context) => {
  const { page } = await newUser(browser, context);
  const session = { "fire-escape.1.visit": "code", "fire-escape.1.code": '"A = 1"' };
  await page.evaluate((session) => Object.assign(sessionStorage, session), session);
  await reloading(page, () => page.reload());
  await restore(page, "A = 1");
  await holds(page, "#code", "A = 1");
});
