// The browser's tools give the verdict that gcc, Node and CPython do. FIRE_ESCAPE names the command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { IDIOMS } from "./solutions.js";
import { judge, launch, runOnMap, visit } from "./support.js";
import { writeMap } from "./work.js";

const INPUT = "2\n4 3\n####\n*@..\n####\n3 3\n#.*\n#@#\n###\n";
const LANGUAGES = { ".c": "C", ".cpp": "C++", ".js": "JavaScript", ".mjs": "JavaScript", ".py": "Python" };
const folder = mkdtempSync(join(tmpdir(), "idioms-"));
const browser = await launch();
const { page, close } = await visit(browser);
after(() => (rmSync(folder, { recursive: true }), close().finally(() => browser.close())));
await writeMap(page, INPUT);
await page.click("#to-judge");

function verdictOfCommand(name, source) {
  writeFileSync(join(folder, name), source);
  writeFileSync(join(folder, "maps.in"), INPUT);
  const command = [resolve(process.env.FIRE_ESCAPE), ["judge", "--json", "--input", "maps.in", name]];
  return JSON.parse(spawnSync(...command, { cwd: folder }).stdout).findings[0]?.verdict ?? "clean";
}

for (const [name, { source, expected, shown, marked }] of Object.entries(IDIOMS)) {
  test(name, async () => {
    await page.selectOption("#language", LANGUAGES[extname(name)]);
    // Only a judging under Judge marks lines, and each such program fails at once.
    const { findings, notes, isClean, text } = await (marked ? judge : runOnMap)(page, source, { isFirstEnough: true });
    const result = isClean ? "clean" : (findings[0] ?? notes[0]);
    assert.deepEqual(result.split(" ").slice(0, expected.length), expected, text);
    assert.ok(text.includes(shown), text);
    if (marked) {
      await page.getByRole("button", { name: "Go to line" }).first().click();
      const line = (await page.locator("#code .cm-lintRange-error").allTextContents()).join("");
      assert.ok(line.includes(marked), `${line}\n${text}`);
    }
    if (!result.startsWith("limit")) assert.equal(verdictOfCommand(name, source), expected[0]);
  });
}
