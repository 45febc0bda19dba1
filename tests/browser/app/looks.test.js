// The first load, and the page in each language, theme and width.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { checkLooks, judge, launch, PHONE, press, reloading, ROOT, visit } from "./support.js";
import { follow, packed } from "./work.js";

const browser = await launch();
after(() => browser.close());

test("the first load is under 1 MB gzipped, and the licences are there", async (context) => {
  const { page, host, close } = await visit(browser);
  context.after(close);
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.ok(
    host.served.every(({ content }) => content),
    "a file is missing, or outside the app's folder",
  );
  assert.ok(!host.served.some(({ name }) => name.startsWith("judge/")), "the judge is fetched before it is needed");
  assert.ok(!host.served.some(({ name }) => name.startsWith("learn")), "the Learn tab is fetched before it is opened");
  const files = new Map(host.served.map(({ name, content }) => [name, gzipSync(content).length]));
  assert.ok([...files.values()].reduce((sum, size) => sum + size) < 1_000_000, JSON.stringify([...files]));
  await page.getByRole("link", { name: "Licences" }).click();
  await page.waitForURL("**/licences.txt");
  const { dependencies } = JSON.parse(readFileSync(new URL("web/package.json", ROOT), "utf8"));
  const licences = await page.textContent("pre");
  for (const name of [...Object.keys(dependencies), "fire-escape", "encoding_rs", "CPython", "Mozilla Public License"])
    assert.ok(licences.includes(name), name);
});

test("a judge that cannot be fetched gives a note, and is fetched at the next try", async (context) => {
  const { page, host, close } = await visit(browser);
  context.after(close);
  host.withheld.add("judge");
  assert.deepEqual((await judge(page, "const cells = [;")).notes, ["noDownload"]);
  host.withheld.clear();
  assert.deepEqual((await judge(page, "const cells = [;")).findings, ["compile-error"]);
});

test("a download that fails once is tried again", async (context) => {
  const { page, host, close } = await visit(browser);
  context.after(close);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const failed = [];
  host.answerWith((response) => {
    host.answerWith(undefined);
    failed.push(response.req.url);
    response.writeHead(503).end();
  });
  assert.deepEqual((await judge(page, "const cells = [;")).findings, ["compile-error"]);
  assert.match(failed.join(), /judge\/.*\.bin$/);
});

const SETTINGS = {
  "in English, light, on a desktop": [{}, "en", "rgb(255, 255, 255)"],
  "in Korean, dark, on a phone": [{ ...PHONE, locale: "ko-KR", colorScheme: "dark" }, "ko", "rgb(20, 23, 28)"],
};
for (const [name, [options, language, paper]] of Object.entries(SETTINGS)) {
  test(`every screen fits and is labelled, ${name}`, async (context) => {
    const { page, close } = await visit(browser, options);
    context.after(close);
    const check = () => checkLooks(page);
    assert.deepEqual(
      await page.evaluate(() => [document.documentElement.lang, getComputedStyle(document.body).backgroundColor]),
      [language, paper],
    );
    const { y, height } = await page.locator("#try-example").boundingBox();
    assert.ok(y + height < page.viewportSize().height);
    await check();
    await judge(page, "const cells = [];\nconsole.log(cells[0][0]);");
    await check();
    await page.click("#to-maps");
    await check();
    await follow(page, packed({ solution: { code: "print(8)", language: "", problem: "" } }));
    await check();
    await page.click("#keep-visit");
    await page.click("#maps .open-versions");
    await page.waitForSelector("#versions .result-preview:not(:empty)");
    await check();
  });
}

test("on a phone, a crash's line and its error are whole", async (context) => {
  const { page, close } = await visit(browser, PHONE);
  context.after(close);
  await judge(page, "const cellsOfTheBuilding = [];\nconsole.log(cellsOfTheBuilding[0].distanceFromTheNearestFire);");
  const widths = await page.$eval("#result pre:has(.Bad)", ({ scrollWidth, clientWidth }) => [
    scrollWidth,
    clientWidth,
  ]);
  assert.equal(widths[0], widths[1]);
});

test("a finding is told again in the other language", async (context) => {
  const { page, close } = await visit(browser);
  context.after(close);
  await judge(page, "const cells = [;");
  assert.equal(await page.textContent("article h2"), "compile error");
  await reloading(page, () => press(page, "한국어"));
  assert.deepEqual(
    [await page.textContent("article h2"), await page.textContent("#start")],
    ["컴파일 에러", "반례 찾기"],
  );
});
