// The site that `scripts/release` has built, which SITE names. `scripts/check-release` runs this.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { folderOf } from "./class.js";
import { SOLUTIONS } from "./solutions.js";
import { judge, launch, visit } from "./support.js";

const browser = await launch();
const { page, close } = await visit(browser);
after(() => close().finally(() => browser.close()));

test("a pasted Java program leads to a download, whose steps judge it", async () => {
  const folder = folderOf({});
  async function save(from, selector) {
    const [download] = await Promise.all([from.waitForEvent("download"), from.click(selector)]);
    await download.saveAs(join(folder, download.suggestedFilename()));
  }
  await judge(page, SOLUTIONS["any_name.java"].source);
  await save(page, "#result button:text('Save as Main.java')");
  const [opened] = await Promise.all([page.waitForEvent("popup"), page.click("#result a:text('Get the command')")]);
  await save(opened, "details[open] li a");
  const steps = await opened.locator("details[open] pre").allTextContents();
  const { stdout } = spawnSync("sh", ["-ec", steps.join("\n")], { cwd: folder, env: { PATH: "/usr/bin:/bin" } });
  assert.match(String(stdout), /Main.java: no failure found/);

  const links = await opened.$$eval("#downloads a", (all) => all.map((link) => link.getAttribute("href")));
  assert.equal(new Set(links).size, 8);
  for (const link of links) assert.ok(readFileSync(join(process.env.SITE, link)).length > 0, link);
});
