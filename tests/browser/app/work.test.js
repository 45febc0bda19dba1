// Saved work and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { clipboard, judge, launch, open, paste, press, reloading, textOf, visit } from "./support.js";

const CRASHING = "const secret = [];\nconsole.log(secret[0][0]);";
const MAP = "1\n2 1\n@*\n";
const browser = await launch();
after(() => browser.close());

const packed = (work) => `#1.${deflateSync(JSON.stringify(work)).toString("base64url")}`;
const saved = (page) => page.evaluate(() => ({ ...localStorage }));

async function start(context) {
  const user = await visit(browser);
  context.after(user.close);
  return user;
}

async function copiedLink(page) {
  await press(page, "Copy a link");
  await page.getByText("Copied.").waitFor();
  return clipboard(page);
}

test("work survives a reload, and a finding's link holds code only when asked", async (context) => {
  const { page } = await start(context);
  await page.selectOption("#problem", "fire");
  const before = await judge(page, CRASHING);
  await page.click("#to-maps");
  await paste(page, "#map-text", MAP);
  await page.getByText("Answer 1: the person").last().waitFor();
  await page.waitForFunction(() => localStorage["fire-escape.1.map"].includes("@*"));
  await reloading(page, () => page.reload());
  assert.equal(await textOf(page, "#map-text"), MAP);
  await page.click("#to-judge");
  await page.waitForSelector("#result canvas");
  assert.deepEqual([await textOf(page, "#code"), await page.inputValue("#problem")], [CRASHING, "fire"]);
  assert.equal(await page.innerText("#result"), before.text);
  await page.waitForSelector("#code .cm-lintRange-error");

  const bare = await copiedLink(page);
  assert.doesNotMatch(inflateSync(Buffer.from(bare.split("#1.")[1], "base64url")).toString(), /secret/);
  await page.getByLabel("with my code").check();
  const whole = await copiedLink(page);

  const friend = await start(context);
  await paste(friend.page, "#code", "print('mine')");
  for (const [link, code] of [[bare, "print('mine')"], [whole, CRASHING]]) {
    await reloading(friend.page, () => friend.page.goto(friend.host.address + new URL(link).hash));
    assert.equal(await friend.page.textContent("article h2"), "runtime error");
    assert.equal(await textOf(friend.page, "#code"), code);
  }
  assert.ok(!friend.host.served.some(({ name }) => name.endsWith(".bin")), "the code was run");
  await reloading(friend.page, () => press(friend.page, "Back to my work"));
  assert.equal(await textOf(friend.page, "#code"), "print('mine')");
});

test("a map's link lies over the saved map until it is kept", async (context) => {
  const { page, host, context: user } = await start(context);
  await page.click("#to-maps");
  const [own, link] = [await textOf(page, "#map-text"), await copiedLink(page)];
  await paste(page, "#map-text", MAP);
  await page.getByText("Answer 1").waitFor();
  const other = await user.newPage();
  await open(other, link);
  assert.deepEqual([await textOf(other, "#map-text"), other.url()], [own, host.address]);
  assert.match((await saved(other))["fire-escape.1.map"], /@\*/);
  await reloading(other, () => press(other, "Replace my work with this"));
  await reloading(page, () => page.reload());
  assert.equal(await textOf(page, "#map-text"), own);
});

test("a broken or oversized link gets a message, and leaves the work whole", async (context) => {
  const { page, host } = await start(context);
  await paste(page, "#code", CRASHING);
  await page.waitForFunction(() => localStorage["fire-escape.1.map"]);
  const before = await saved(page);
  const links = [
    [packed({ code: "x" }).slice(0, -4), /broken/], ["#top", /broken/], [packed({ code: 5 }), /broken/], ["#2.abc", /newer/],
    [packed({ code: "x".repeat(3e6) }), /too large/], [`#1.${"A".repeat(200_000)}`, /too large/],
  ];
  for (const [hash, message] of links) {
    await page.goto("about:blank");
    await open(page, host.address + hash);
    assert.match(await page.textContent("#notice"), message);
    assert.deepEqual([await saved(page), await textOf(page, "#code")], [before, CRASHING]);
  }
});

test("work and a link of version 1 open whole", async (context) => {
  const { page, host } = await start(context);
  const { storage, link } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
  await page.goto(`${host.address}licences.txt`);
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  for (const hash of ["", link]) {
    await page.goto("about:blank");
    await open(page, host.address + hash);
    assert.deepEqual([await textOf(page, "#code"), await page.inputValue("#problem"), await page.isVisible("#visit")], [CRASHING, "fire", hash !== ""]);
    assert.match(await page.innerText("article"), /At line 2/);
    await page.click("#to-maps");
    assert.equal(await textOf(page, "#map-text"), MAP);
  }
});

test("a browser that stores nothing is told so, and still works", async (context) => {
  const { page } = await start(context);
  await page.addInitScript(() => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => null })));
  await reloading(page, () => page.reload());
  assert.deepEqual((await judge(page, CRASHING)).findings, ["runtime-error"]);
  assert.match(await page.textContent("#notice"), /would not store/);
});
