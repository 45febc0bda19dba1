// The Learn tab: the ways into it, its pages, and the lesson by touch and by keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { SOLUTIONS } from "./solutions.js";
import { checkLooks, clipboard, judge, launch, open, paste, PHONE, press, ROOT, visit } from "./support.js";

const { en: TEACHING } = JSON.parse(readFileSync(new URL("web/core/bound/teaching.json", ROOT), "utf8"));
const browser = await launch();
after(() => browser.close());

async function opened(context, name, options) {
  const { page, host, close } = await visit(browser, options);
  context.after(close);
  const go = (name) => open(page, `${host.address}?learn=${name}`);
  if (name) await go(name);
  return { page, host, go };
}

const cell = (page, row, column) => page.locator(`.board [aria-label^="Row ${row}, column ${column}"]`).first();
const heading = (page, text) => page.locator("#learn h2", { hasText: text }).first().waitFor();
const statuses = async (page) =>
  (await page.locator(".status").allInnerTexts()).map((text) => text.replaceAll("\n", ", "));

test("a newcomer is offered the problem, which is also one click from the editor", async (context) => {
  const { page } = await opened(context);
  await press(page, "Read it, and learn to solve it");
  await heading(page, "BOJ 5427");
  await page.waitForSelector("#learn race-viewer :text('Answer 4')");
  await page.goBack();
  await paste(page, "#code", SOLUTIONS["leetcode_search.py"].source);
  await press(page, "Read the problem");
  await heading(page, "LeetCode 2258");
  await page.reload();
  await heading(page, "LeetCode 2258");
  await page.click("#to-judge");
  assert.equal(new URL(page.url()).search, "");
  assert.match(await page.textContent("#code"), /maximumMinutes/);
});

test("a statement prints on its own, in black on white", async (context) => {
  const { page } = await opened(context, "problem", { colorScheme: "dark" });
  await heading(page, "BOJ 5427");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(":is(header, footer, nav, button, race-viewer):visible").count(), 0);
  assert.equal(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor), "rgb(255, 255, 255)");
  assert.match(await page.innerText("body"), /^Ahead of the Fire[^]*A worked example/);
});

test("a finding leads to its page, where the cure waits to be asked for", async (context) => {
  const { page } = await opened(context);
  await judge(page, SOLUTIONS["tie_at_exit.js"].source, { isFirstEnough: true });
  await page.getByRole("link", { name: "Why it happens, and the cure" }).click();
  await heading(page, "(tie)");
  assert.equal(await page.isVisible(".cure .Good"), false);
  await page.click(".cure summary");
  assert.match(await page.innerText(".cure .Good"), /^\+ .*second < fire/);
  await page.goBack();
  await page.waitForSelector("#result article[data-mistake=tie]");
});

test("a solution is hidden until it is asked for, and can be copied", async (context) => {
  const { page } = await opened(context, "solutions");
  assert.equal(await page.locator(".lines:visible").count(), 0);
  await page.locator(".source > summary").last().click();
  await page.locator("#learn select").last().selectOption("Java");
  await page.getByRole("button", { name: "Copy the code" }).last().click();
  const { source } = TEACHING.solutions.find(({ method, code }) => method === "lockstep" && code === "java");
  assert.equal(await clipboard(page), source);
});

test("by touch, the reader predicts the rings before being told, and then changes the map", async (context) => {
  const { page } = await opened(context, "lesson/rings", PHONE);
  const tap = async (...places) => {
    for (const place of places) await cell(page, ...place).tap();
  };
  await tap([2, 4], [3, 5], [4, 4], [1, 1], [1, 1]);
  await page.tap(".picking button");
  assert.match(await page.innerText(".picking"), /Right! Now pick/);
  await tap([1, 4], [1, 1]);
  await page.tap(".picking button");
  const marked = (mark) => page.locator(`.board .${mark}`).count();
  assert.deepEqual([await marked("picked"), await marked("mistaken"), await marked("missed")], [1, 1, 4]);
  assert.equal(await page.isVisible(".explanation"), false);
  await page.tap(".picking button");
  await page.waitForSelector(".explanation");
  assert.match(await cell(page, 1, 4).getAttribute("aria-label"), /fire in second 2/);
  await tap([2, 4]);
  assert.match(await cell(page, 1, 4).getAttribute("aria-label"), /fire in second 4/);
});

test("by keyboard, the reader escapes, picks cells and steps through the code", async (context) => {
  const { page, go } = await opened(context, "lesson");
  const keys = async (text) => {
    for (const key of text.split(" ")) await page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
  };
  const tabTo = async (selector) => {
    for (let tabs = 0; !(await page.evaluate((css) => document.activeElement.matches(css), selector)); tabs++) {
      assert.ok(tabs < 40, selector);
      await keys("Tab");
    }
  };
  await tabTo(".square");
  await keys("Left Left Left");
  assert.match(await page.innerText(".sentence"), /^Second 2: the fire/);
  await press(page, "Start again");
  await keys("Up Right Down Down Left Down Down");
  assert.equal(await page.innerText(".sentence"), "Out in 6 seconds!");

  await go("lesson/never");
  await tabTo(".square");
  await keys("Down Right Right Right Right Enter Right Space Down Enter Left Enter Right Right Enter Tab Enter");
  assert.equal(await page.innerText(".verdict"), "Right!");

  await go("lesson/two-pass");
  await tabTo(".choices button");
  await keys("Enter");
  assert.match(await page.innerText(".verdict"), /^Not quite.* 5$/);
  await tabTo("[aria-label='One step on']");
  await keys("Enter Enter Enter Enter");
  assert.deepEqual(await page.locator(".queue li").allTextContents(), ["row 2, col 2", "row 2, col 4"]);
  assert.equal(await page.isVisible(".lines"), false);
  await tabTo("summary");
  await keys("Enter");
  assert.equal((await page.innerText(".lines [aria-current]")).trim(), "fire[ny][nx] = fire[y][x] + 1");
  await keys("Tab Down");
  assert.equal((await page.innerText(".lines [aria-current]")).trim(), "fire[ny][nx] = fire[y][x] + 1;");
});

test("the figures show what the lesson says of them", async (context) => {
  const { page, go } = await opened(context);
  const answered = async (id) => (await go(`lesson/${id}`), await page.click(".choices button"), statuses(page));
  assert.deepEqual(await answered("fires"), ["Cells taken: 105", "Cells taken: 35"]);
  assert.match(await page.innerText(".explanation"), /105 cells[^]*35 cells/);
  assert.match((await answered("tie"))[0], /IMPOSSIBLE/);
  // The person is too late below the exit, and so gets no second beyond that cell.
  assert.match(await cell(page, 2, 4).getAttribute("aria-label"), /person in second 2/);
  assert.doesNotMatch(await cell(page, 1, 4).getAttribute("aria-label"), /person/);
  assert.deepEqual(await answered("agree"), ["Answer: 5", "Answer: 5", "Search 2, Answer: 5"]);
  await cell(page, 2, 3).click();
  assert.deepEqual(await statuses(page), ["Answer: 3", "Answer: 3", "Search 2, Answer: 3"]);
  const [twoPass, lockstep, fromExits] = (await answered("cost")).map((text) => Number(text.match(/taken: (\d+)/)[1]));
  assert.ok(fromExits > 5 * Math.max(twoPass, lockstep));
  await answered("lockstep");
  await press(page, "Play");
  await page.waitForSelector(".queue.of-person li");
  await press(page, "Pause");
  await answered("siblings");
  await page.selectOption(".figure label select", "CSES 1194");
  await page.waitForSelector(".figure pre:has-text('##A.#')");
});

test("the code shows only what has been taught, explains its names, and marks a test that fails", async (context) => {
  const { page, go } = await opened(context);
  const showCode = async (id) => {
    await go(`lesson/${id}`);
    await page.click(".choices button");
    await page.click(".source summary");
  };
  await showCode("queue");
  assert.doesNotMatch(await page.innerText(".source"), /person|passes/);
  assert.match(await page.innerText(".glossary"), /NEVER: [^]*deque: /);
  await page.selectOption(".source select", "Java");
  assert.doesNotMatch(await page.innerText(".source"), /person|deque: /);

  await showCode("two-pass");
  const tie = /^Row 2, column 4: The person would arrive in second 1, but it catches fire in second 1/;
  for (let steps = 0; !tie.test(await page.innerText(".sentence")); steps++) {
    assert.ok(steps < 60);
    await press(page, "One step on");
  }
  assert.equal((await page.innerText(".lines [aria-current]")).trim(), "if second < fire[ny][nx]:");
});

test("once it has been opened, all of it works offline", async (context) => {
  const { page, host, go } = await opened(context, "problem");
  const isKept = async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().some(({ url }) => url.includes("/learn-"));
  };
  while (!(await page.evaluate(isKept))) await page.waitForTimeout(100);
  host.close();
  await go("lesson/tie");
  await heading(page, "The fire wins a tie");
  await go("mistakes/tie");
  await page.waitForSelector("#learn race-viewer canvas");
});

test("if it cannot be fetched, it says so, and the rest still works", async (context) => {
  const { page } = await opened(context, "", { serviceWorkers: "block" });
  await page.route("**/learn-*.js", (route) => route.abort());
  await page.click("#to-learn");
  await page.waitForSelector("#learn .note");
  await page.click("#to-maps");
  await page.waitForSelector("#map canvas");
});

const SETTINGS = {
  "in English, light, on a desktop": {},
  "in Korean, dark, on a phone": { ...PHONE, locale: "ko-KR", colorScheme: "dark" },
};
for (const [name, options] of Object.entries(SETTINGS)) {
  test(`every step, and a page of each kind, fits and is labelled, ${name}`, async (context) => {
    const { page, go } = await opened(context, "lesson", options);
    const unfold = async () => {
      for (const summary of await page.locator("#learn summary").all()) await summary.click();
    };
    for (const [index] of TEACHING.steps.entries()) {
      await heading(page, new RegExp(`^${index + 1}\\. `));
      while (await page.isHidden(".explanation")) await page.locator(".question button").first().click();
      await unfold();
      await checkLooks(page);
      await page.click(".onward");
    }
    for (const name of ["solutions", "problem/slikar", "mistakes", "mistakes/search-per-exit", "no/such"]) {
      await go(name);
      await unfold();
      await checkLooks(page);
    }
  });
}
