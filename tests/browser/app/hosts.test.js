// Hosts and browsers that are less than ideal.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, open, press, reloading, serve, textOf } from "./support.js";
import { newUser, unpacked } from "./work.js";

const CLASSROOM = "classroom.test";
const browser = await launch([`--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`]);
after(() => browser.close());

test("the kept page is shown when the host gives an error, or hangs", async (context) => {
  const { page, host } = await newUser(browser, context);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const trouble of [(response) => response.writeHead(502).end("Bad gateway"), () => {}]) {
    host.answerWith(trouble);
    await reloading(page, () => page.reload());
    assert.equal(await page.textContent("#start"), "Find a counterexample");
  }
});

test("over plain http, the app judges and copies", async (context) => {
  const [host, page] = [await serve(), await browser.newPage({ locale: "en-GB" })];
  context.after(() => page.close().finally(host.close));
  await open(page, host.address.replace("localhost", CLASSROOM));
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.fill("#code .cm-content", "const cells = [];\nconsole.log(cells[0][0]);");
  await page.click("#start");
  await page.waitForSelector("#result:not(.busy) article");

  async function pasteAfter(name) {
    await press(page, name);
    await page.getByText("Copied.").waitFor();
    await page.click("#code .cm-content");
    for (const key of ["Control+a", "Control+v"]) await page.keyboard.press(key);
    return textOf(page, "#code");
  }
  assert.match(await pasteAfter("Copy the input"), /^1\n\d+ \d+\n/);
  assert.match(unpacked(await pasteAfter("Copy a link")), /"findings"/);
});

test("a browser that is too old is told so, and no other is", async (context) => {
  const [host, page] = [await serve(), await browser.newPage()];
  context.after(() => page.close().finally(host.close));
  await open(page, host.address);
  assert.ok(!(await page.isVisible("#too-old")));
  await page.addInitScript(() => delete Promise.withResolvers);
  await page.reload();
  assert.match(await page.innerText("body"), /^fire-escape\s+This browser is too old.*\n.*필요합니다\.$/);
});
