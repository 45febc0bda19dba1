// "Get the command", in a build that has no downloads. `release.slow.js` tries real ones.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { checkLooks, judge, launch, open, PHONE, reloading, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("a Java program leads to the page, which says how to build", async (context) => {
  const { page, close } = await visit(browser);
  context.after(close);
  const { notes, text } = await judge(page, "import java.util.*;\nclass Main { public static void main() {} }");
  assert.deepEqual(notes, ["limit-language"]);
  assert.match(text, /fire-escape judge Main.java/);
  const [opened] = await Promise.all([page.waitForEvent("popup"), page.click("#result a:text('Get the command')")]);
  await opened.waitForSelector("#building :text('cargo install')");
  assert.ok(await opened.isHidden("#downloads"));
  await checkLooks(opened);
  await reloading(opened, () => opened.click("#other-language"));
  assert.equal(await opened.title(), "터미널용 채점기 설치하기");
});

test("the page offers the files that the checksums list, and opens the steps for the user's system", async (context) => {
  const options = { ...PHONE, locale: "ko-KR", userAgent: "Mozilla/5.0 (Windows NT 10.0)", serviceWorkers: "block" };
  const { page, host, close } = await visit(browser, options);
  context.after(close);
  const names = ["fire-escape-9-windows.exe", "fire_escape-9-py3-none-win_amd64.whl"];
  let body = names.map((name) => `${"0".repeat(64)}  ${name}\n`).join("");
  await page.route("**/downloads/SHA256SUMS", (route) => route.fulfill({ body }));
  await open(page, `${host.address}command.html`);
  const links = await page.$$eval("details[open] a", (all) => all.map(({ href }) => href));
  assert.deepEqual(
    links,
    names.map((name) => `${host.address}downloads/${name}`),
  );
  assert.ok(await page.isHidden("#building"));
  await checkLooks(page);
  body = "<h1>This host has a page for every address</h1>";
  await reloading(page, () => page.reload());
  assert.ok(await page.isVisible("#building"));
});
