// The built web app in a real browser. CHROMIUM names the browser, and SITE may name another build.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = new URL("../../../", import.meta.url);
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const SITE = process.env.SITE ?? fileURLToPath(new URL("web/dist", ROOT));
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".txt": "text/plain",
};
const AXE = await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
export const LONGEST_WAIT = 400_000;

/** The plainest of hosts: a sub-path, and no header but the type. It has lost any folder that is `withheld`. */
export async function serve() {
  const [served, withheld] = [[], new Set()];
  let trouble;
  const server = createServer(async (request, response) => {
    if (trouble) return trouble(response);
    const [path] = request.url.split("?");
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : "outside";
    const content = withheld.has(dirname(name)) ? null : await readFile(`${SITE}/${name}`).catch(() => null);
    served.push({ name, content });
    response
      .writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
      .end(content);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const close = () => server.close().closeAllConnections();
  const answerWith = (answer) => (trouble = answer);
  return { address: `http://localhost:${server.address().port}${FOLDER}`, served, withheld, answerWith, close };
}

export const launch = (args = []) => chromium.launch({ executablePath: process.env.CHROMIUM, args });

/** A new user's first visit. `close` fails if the page has thrown, or has asked another host for anything. */
export async function visit(browser, options = {}) {
  const host = await serve();
  const context = await browser.newContext({
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(error.error()));
  context.on(
    "request",
    (request) =>
      /^(data|blob):/.test(request.url()) ||
      request.url().startsWith(new URL("/", host.address).href) ||
      faults.push(request.url()),
  );
  const page = await context.newPage();
  await open(page, host.address);
  async function close() {
    await context.close();
    host.close();
    assert.deepEqual(faults, []);
  }
  return { page, host, context, close };
}

export async function open(page, address) {
  await page.goto(address);
  await page.waitForSelector(".ready");
}

/** Does something that makes the page start again. */
export async function reloading(page, act) {
  await Promise.all([page.waitForEvent("load"), act()]);
  await page.waitForSelector(".ready");
}

/** What is on the screen is labelled, can be read, and fits the width. */
export async function checkLooks(page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
    page.url(),
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, page.url());
}

export async function paste(page, editor, text) {
  await page.focus(`${editor} .cm-content`);
  await page.keyboard.press("Control+a");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** It must be short enough for the editor to show it all. */
export const textOf = async (page, editor) => (await page.locator(`${editor} .cm-line`).allTextContents()).join("\n");
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

export async function startJudging(page, code) {
  await paste(page, "#code", code);
  await page.click("#start");
  await page.waitForSelector("#result.busy, #result .limit-language", { state: "attached" });
}

/** Agrees to any download. Then waits for the end of the judging, or with `isFirstEnough` stops it at its first finding. */
export async function outcome(page, { within = "#result", isFirstEnough = false } = {}) {
  const enough = `${within}:not(.busy)${isFirstEnough ? `, ${within} article` : ""}`;
  const until = (selector) => page.waitForSelector(selector, { state: "attached", timeout: LONGEST_WAIT });
  await until(`${enough}, .consent`);
  if (await page.isVisible(".consent")) await page.click(".consent .primary");
  await until(enough);
  await page.$eval(within, (result) => result.querySelector(".progress-box:not([hidden]) button")?.click());
  await page.waitForSelector(`${within}:not(.busy)`, { state: "attached" });
  return page.$eval(within, (result) => ({
    findings: [...result.querySelectorAll("article")].map(({ dataset }) =>
      `${dataset.verdict} ${dataset.mistake}`.trim(),
    ),
    notes: [...result.querySelectorAll(".note")].map(({ classList }) => classList[1]),
    isClean: result.querySelector(".conclusion .Good") !== null,
    text: result.innerText,
  }));
}

/** As a first try, with no earlier counterexample. */
export async function judge(page, code, options) {
  await paste(page, "#code", " ");
  await page.click("#start");
  await page.waitForSelector("#result .noCode");
  await startJudging(page, code);
  return outcome(page, options);
}

/** Judges the code on the map under Maps alone. The map that the app starts with has the answer 8. */
export async function runOnMap(page, code) {
  await paste(page, "#code", code);
  await page.click("#to-maps");
  await page.click("#run-on-map");
  await page.waitForSelector("#map-result.busy");
  return outcome(page, { within: "#map-result" }).finally(() => page.click("#to-judge"));
}

/** Where the middle of a cell of the map editor lies in the window. */
export const placeOf = (page, row, column) =>
  page.$eval(
    "#map",
    ({ panels: [{ camera, canvas }] }, [row, column]) => {
      camera.settle();
      const [[x, y], box] = [camera.point(column + 0.5, row + 0.5), canvas.getBoundingClientRect()];
      return [box.x + x, box.y + y];
    },
    [row, column],
  );
