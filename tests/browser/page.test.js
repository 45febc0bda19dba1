// The HTML page in a real browser. FIRE_ESCAPE names the command, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const TWO_CASES = "2\n5 3\n#####\n*.@..\n#####\n3 3\n#.*\n#@#\n###\n";
const folder = mkdtempSync(join(tmpdir(), "page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const run = (words, input) => execFileSync(process.env.FIRE_ESCAPE, words, { input, maxBuffer: 1 << 24 });

async function open(context, input, options = {}, title = "race", language = "en") {
  const file = join(folder, "page.html");
  run(["draw", "-o", file, "--title", title, "--lang", language], input);
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  context.after(() => assert.deepEqual(faults, []));
  await page.goto(pathToFileURL(file).href);
  return page;
}

const picture = (page) =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return document.querySelector("canvas").toDataURL();
  });

test("time moves by button, key and slider", async (context) => {
  const page = await open(context, TWO_CASES);
  const clock = () => page.textContent("#clock");
  assert.equal(await clock(), "second 3 of 3");
  const atTheEnd = await picture(page);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  assert.equal(await clock(), "second 1 of 3");
  assert.notEqual(await picture(page), atTheEnd);
  await page.click("#forward");
  assert.equal(await clock(), "second 2 of 3");
  await page.fill("#time", "0");
  await page.keyboard.press("Space");
  await page.waitForSelector("text=second 3 of 3");
  assert.equal(await page.textContent("#play"), "Play");
  assert.equal(await picture(page), atTheEnd);
});

test("the picker changes case, and a cell shows its two times", async (context) => {
  const page = await open(context, TWO_CASES);
  await page.selectOption("#case", "Case 2");
  assert.match(await page.textContent("#headline"), /IMPOSSIBLE.*tie/);
  const box = await page.locator("canvas").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2 - 72);
  assert.equal(await page.textContent("#cell"), "Row 1, column 2: person at 1, fire at 1. Exit: a tie, which the fire wins");
});

test("each layer, zoom and pan changes the picture", async (context) => {
  const page = await open(context, run(["generate", "rooms", "--size", "40x25", "--seed", "3"]));
  await page.fill("#time", "20");
  const seen = new Set([await picture(page)]);
  for (const id of ["#show-reach", "#show-fire", "#show-exits", "#zoom-in"]) {
    await page.click(id);
    seen.add(await picture(page));
  }
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(460, 340);
  assert.equal(seen.add(await picture(page)).size, 6);
});

test("it fits a phone, takes a tap, follows dark mode and keeps a title as text", async (context) => {
  const title = "<img src=x onerror=alert(1)></script>";
  const phone = { viewport: { width: 340, height: 640 }, hasTouch: true, colorScheme: "dark" };
  const page = await open(context, TWO_CASES, phone, title);
  assert.equal(await page.textContent("h1"), title);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 23, 28)");
  await page.tap("canvas");
  assert.equal(await page.textContent("#cell"), "Row 2, column 3: person at 0, fire at 2");
});

test("in Korean, no English is left but the answer and the keys' names", async (context) => {
  const page = await open(context, TWO_CASES, { viewport: { width: 340, height: 640 } }, "불", "ko");
  await page.selectOption("#case", "케이스 2");
  await page.click("canvas");
  assert.equal(await page.textContent("#cell"), "2행 2열: 사람 0초, 불 2초");
  const shown = await page.evaluate(() => [
    document.documentElement.lang,
    ...[...document.querySelectorAll("header, main, footer")].map((part) => part.textContent),
    ...[...document.querySelectorAll("[title], [aria-label]")].flatMap((control) => [control.title, control.ariaLabel]),
  ]);
  assert.deepEqual(new Set(shown.join(" ").match(/[a-z]{2,}/gi)), new Set(["ko", "IMPOSSIBLE", "Space", "Home", "End"]));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
});

test("a huge map's times arrive whole", async (context) => {
  const page = await open(context, run(["generate", "snake", "--size", "1000x1000", "--seed", "3"]));
  const atTheExit = await page.evaluate("view.race.describe(view.race.trail.at(-1))");
  assert.match(atTheExit, /person at 498500, fire at 498501. Exit: safe/);
});
