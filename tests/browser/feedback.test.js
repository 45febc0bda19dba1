// The pages that `judge --feedback` and `trace` write.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, openFile, paintedTexts, PHONE, run, unsteadySteps } from "./support.js";

test("a feedback page shows a 22 × 22 race with its numbers, and on a phone it zooms in to them", async (context) => {
  const [source, input] = ["zero.py", "large.in"].map((name) => join(folder, name));
  writeFileSync(source, "print(0)\n");
  writeFileSync(input, run(["generate", "rooms", "--size", "22x22", "--seed", "3"]));
  assert.throws(() => run(["judge", source, "--input", input, "--feedback", folder, "--out", folder]), { status: 1 });

  // The rulers alone have at most 44.
  const hasNumbers = async (page) => (await paintedTexts(page)).length > 44;
  assert.ok(await hasNumbers(await openFile(context, `${source}.html`)));
  const phone = await openFile(context, `${source}.html`, PHONE);
  for (let times = 0; times < 3; times++) await phone.click("race-viewer .zoom-in");
  assert.ok(await hasNumbers(phone));
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

for (const kind of ["a replay", "a feedback page"]) {
  test(`${kind} opens at the wrong step, steps both ways, and lists a cell's lines`, async (context) => {
    const right = readFileSync(new URL("../solutions/traced/two_pass.py", import.meta.url), "utf8");
    const [source, input] = ["my.py", "tie.in"].map((name) => join(folder, name));
    writeFileSync(source, `${right.replace("+ 1 < fire", "+ 1 <= fire")}# </script><img src=x>\n`);
    writeFileSync(input, "3 3\n#.F\n#J#\n###\n");
    const file = join(folder, "my.py.html");
    const words =
      kind === "a replay"
        ? ["trace", source, input, "-o", file]
        : ["judge", source, "--input", input, "--feedback", folder];
    rmSync(file, { force: true });
    assert.throws(() => run([...words, "--lang", "en"]), { status: 1 });

    const page = await openFile(context, file, PHONE);
    const line = () => page.$eval(".code [aria-current]", ({ value }) => value);
    const person = () => page.$eval("run-replay", ({ panels }) => panels.map(({ frame }) => frame.personTimes[1]));
    assert.deepEqual([await line(), await person()], [28, [-1, -1]]);
    assert.match(await page.textContent(".step"), /lets the person into row 1, column 2/);
    await page.click(".forward");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await line(), await person()], [29, [1, -1]]);
    await page.keyboard.press("Home");
    assert.equal(await page.locator(".code [aria-current]").count(), 0);
    await page.click("button.wrong");
    assert.equal(await line(), 28);

    const [x, y] = await page.$eval("run-replay", ({ panels }) => panels[0].camera.centre(1));
    await page.locator("run-replay canvas").first().tap({ position: { x, y } });
    const lines = await page.$$eval(".touches li", (items) => items.map(({ value }) => value));
    assert.ok(
      [19, 20, 28, 29].every((number) => lines.includes(number)),
      String(lines),
    );
    assert.deepEqual(await unsteadySteps(page, "run-replay", ".step"), []);
    assert.equal(await page.textContent(".code li:last-child"), "# </script><img src=x>");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  });
}

test("a feedback page gives the hint first, the mistake's page on request, and then the cure", async (context) => {
  const source = join(folder, "ties.py");
  const right = readFileSync(new URL("../../solutions/two_pass.py", import.meta.url), "utf8");
  writeFileSync(source, right.replace("second < fire", "second <= fire"));
  const words = ["judge", source, "--budget", "3", "--feedback", folder, "--out", folder, "--lang", "en"];
  assert.throws(() => run(words), { status: 1 });

  const page = await openFile(context, `${source}.html`, PHONE);
  const shown = async () => {
    const text = await page.innerText("aside");
    return [/Who wins such a tie/, /second <= fire/, /\+ +if second < fire/].map((words) => words.test(text));
  };
  assert.deepEqual(await shown(), [true, false, false]);
  await page.click("summary");
  assert.deepEqual(await shown(), [true, true, false]);
  await page.click("details details summary");
  assert.deepEqual(await shown(), [true, true, true]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
