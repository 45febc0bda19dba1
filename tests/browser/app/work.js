// What the tests of saved work and of links share.
import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "node:zlib";
import { clipboard, open, paste, press, textOf, visit } from "./support.js";

export const CRASHING = "const secret = [];\nconsole.log(secret[0][0]);";
export const MAP = "1\n2 1\n@*\n";
export const OTHER_MAP = "1\n3 1\n#@.\n";

export const packed = (work, format = 2) => `#${format}.${deflateSync(JSON.stringify(work)).toString("base64url")}`;
export const unpacked = (link) => inflateSync(Buffer.from(link.replace(/.*#\d\./, ""), "base64url")).toString();
export const saved = (page) => page.evaluate(() => ({ ...localStorage }));

/** A new user, who leaves when the test ends. `newTab` opens the app again in the same profile. */
export async function newUser(browser, test, options) {
  const user = await visit(browser, options);
  test.after(user.close);
  async function newTab(hash = "", prepare) {
    const page = await user.context.newPage();
    if (prepare) await page.addInitScript(prepare);
    await open(page, user.host.address + hash);
    return page;
  }
  return { ...user, newTab };
}

/** Waits until an editor holds `text`. */
export async function holds(page, editor, text) {
  await page.click(editor === "#code" ? "#to-judge" : "#to-maps");
  const isShown = ([editor, text]) =>
    [...document.querySelectorAll(`${editor} .cm-line`)].map((line) => line.textContent).join("\n") === text;
  await page.waitForFunction(isShown, [editor, text], { timeout: 10_000 }).catch(() => {});
  assert.equal(await textOf(page, editor), text);
}

export async function writeCode(page, code) {
  await page.click("#to-judge");
  await paste(page, "#code", code);
}

/** Does something that changes the map, and waits until that is drawn. */
export async function redrawing(page, act) {
  const before = await page.waitForFunction(() => document.querySelector("#map").scene);
  await act();
  await page.waitForFunction((before) => document.querySelector("#map").scene !== before, before);
}

export async function writeMap(page, text) {
  await page.click("#to-maps");
  await redrawing(page, () => paste(page, "#map-text", text));
}

export async function copiedLink(page) {
  await press(page, "Copy a link");
  await page.getByText("Copied.").waitFor();
  return new URL(await clipboard(page)).hash;
}

/** Opens a link in a tab that has the app already. */
export async function follow(page, hash) {
  await page.evaluate((hash) => void (location.hash = hash), hash);
  await page.waitForSelector("#visit");
}

const openVersions = (page) => page.locator(".open-versions:visible").click();

/** The text of each version in the dialog. */
export async function otherVersions(page) {
  await openVersions(page);
  await page.waitForFunction(() => !document.querySelector("#versions pre:empty"));
  const texts = await page.locator("#versions pre").allTextContents();
  await page.click("#close-versions");
  return texts;
}

/** Presses the first button, which restores, or the second, which deletes, of the version that holds `text`. */
async function pressFor(page, text, index) {
  await openVersions(page);
  await page.locator("#versions li").filter({ hasText: text }).getByRole("button").nth(index).click();
}

export const restore = (page, text) => pressFor(page, text, 0);

export async function discard(page, text) {
  page.once("dialog", (question) => question.accept());
  await pressFor(page, text, 1);
  await page.click("#close-versions");
}

/** For `newTab`: the tab hears nothing of other tabs, as in the moment before their news reaches it. */
export const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());

/** For `newTab`: storage is blocked, as by a browser's setting. */
export function blocked() {
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
}

/** Leaves no room for one more character. */
export function fillStorage() {
  for (const storage of [localStorage, sessionStorage]) {
    storage.filler ??= "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        storage.filler += "x".repeat(size);
      } catch {
        // The next piece is smaller.
      }
    }
  }
}
