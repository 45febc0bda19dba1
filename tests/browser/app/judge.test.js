// The Judge tab, and that it is fair and safe. One page serves all, as a runtime is slow to start.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { SOLUTIONS } from "./solutions.js";
import {
  clipboard,
  judge,
  launch,
  outcome,
  paste,
  press,
  reloading,
  runOnMap,
  startJudging,
  textOf,
  visit,
} from "./support.js";

const FIRST = { isFirstEnough: true };
const browser = await launch();
const { page, host, context, close } = await visit(browser);
after(() => close().finally(() => browser.close()));

const sandbox = () => page.workers().findLast((worker) => worker.url().startsWith("data:"));
const chosen = (picker) => page.$eval(picker, ({ selectedOptions }) => selectedOptions[0].text);
const untilChosen = (picker, text) =>
  page.waitForFunction(
    ([picker, text]) => document.querySelector(picker).selectedOptions[0].text === text,
    [picker, text],
  );

test("one click finds the example's fault, and shows its input, hint and race", async () => {
  await press(page, "Try an example with a bug");
  await page.waitForSelector("#result progress");
  const { findings, notes, text } = await outcome(page, FIRST);
  assert.deepEqual([findings, notes], [["wrong-answer tie"], ["stopped"]]);
  assert.match(text, /Who wins such a tie/);
  assert.match(await page.getAttribute("#result race-viewer canvas", "aria-label"), /^Answer IMPOSSIBLE/);
  await press(page, "Copy the input");
  assert.equal(await clipboard(page), "1\n3 3\n#.*\n#@#\n###\n");
});

test("after a change the last counterexample is tried first, and the judging can be stopped", async () => {
  await paste(page, "#code", SOLUTIONS["person_first.py"].source);
  await page.waitForSelector("#result .stale");
  await page.keyboard.press("Control+Enter");
  await page.waitForSelector("#result .nowPasses");
  await press(page, "Stop");
  assert.deepEqual((await outcome(page)).notes, ["nowPasses", "stopped"]);
});

test("the line of a crash is marked in the editor", async () => {
  assert.deepEqual((await judge(page, "import sys\ncells = [1]\nprint(cells[3])\n")).findings, ["runtime-error"]);
  assert.equal(await page.textContent("#code .cm-lintRange-error"), "print(cells[3])");
  await press(page, "Go to line 3");
  await page.keyboard.type("#");
  assert.match(await textOf(page, "#code"), /\n#print/);
});

test("output stays text", async () => {
  const { text } = await runOnMap(page, 'import sys\nprint("<img src=x><b>8</b>")');
  assert.match(text, /<img src=x><b>8<\/b>/);
  assert.equal(await page.locator("#map-result :is(img, b)").count(), 0);
});

test("a Python program that eats memory or kills its interpreter gets its verdict", async () => {
  assert.deepEqual((await runOnMap(page, 'import sys\nkept = []\nwhile True: kept.append("x" * 10**8)')).findings, [
    "memory-limit",
  ]);
  assert.deepEqual((await runOnMap(page, "import os\nos.abort()")).findings, ["runtime-error"]);
  assert.ok((await runOnMap(page, "import os\nprint(8, flush=True)\nos._exit(0)")).isClean);
});

test("runs do not leak into each other", async () => {
  const leaky =
    'import math, os\nprint(7 if os.path.exists("/tmp/mark") or math.pi == 3 else 8)\nmath.pi = 3\nopen("/tmp/mark", "w").close()';
  for (const round of [1, 2])
    assert.match((await runOnMap(page, leaky)).text, /no failure found\s+Its output\s+8/i, `round ${round}`);
});

test("a limit of the browser's is no verdict", async () => {
  const deep =
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n):\n    return n and f(n - 1)\nf(100000)";
  for (const [code, note] of [
    [deep, "limit-stack"],
    ["import numpy\nprint(8)", "limit-feature"],
  ]) {
    const { findings, notes, text } = await judge(page, code);
    assert.deepEqual([findings, notes], [[], [note]]);
    assert.match(text, /fire-escape judge solution\.py/);
  }
});

test("Python has no bridge to JavaScript", async () => {
  assert.match((await runOnMap(page, "import js\nprint(js.fetch)")).text, /ModuleNotFoundError/);
});

test("the sandbox has no origin, none of the page's storage, and no connection", async () => {
  const reach = await sandbox().evaluate((address) => {
    const fails = (act) =>
      Promise.resolve()
        .then(act)
        .then(
          () => false,
          () => true,
        );
    const request = () => {
      const request = new XMLHttpRequest();
      request.open("GET", `${address}from-the-sandbox`, false);
      request.send();
    };
    return Promise.all([origin, typeof document, fails(() => indexedDB.open("any")), fails(request)]);
  }, host.address);
  assert.deepEqual(reach, ["null", "undefined", true, true]);
  assert.ok(!host.served.some(({ name }) => name === "from-the-sandbox"));
});

test("JavaScript gets its findings, with a twin where the mistake has no name", async () => {
  assert.deepEqual((await judge(page, SOLUTIONS["leetcode_tie.js"].source, FIRST)).findings, ["wrong-answer tie"]);
  assert.equal(await chosen("#problem"), "LeetCode 2258 (auto)");
  assert.deepEqual((await judge(page, SOLUTIONS["rows_wrap_around.js"].source, FIRST)).findings, ["wrong-answer"]);
  const picture = () => page.$eval("#result race-viewer", ({ scene }) => JSON.stringify(scene.facts));
  await page.waitForSelector("#result race-viewer canvas");
  const before = await picture();
  await page.getByLabel("Show a similar map").check();
  await page.waitForFunction(
    (before) => JSON.stringify(document.querySelector("#result race-viewer").scene.facts) !== before,
    before,
  );
});

test("the compiler's size is told before it is fetched, and only once", async () => {
  await paste(page, "#code", SOLUTIONS["tie.c"].source);
  await page.click("#start");
  assert.match(await page.textContent(".consent"), /\d\d MB/);
  assert.ok(!host.served.some(({ name }) => name.startsWith("clang/")));
  await page.click(".consent .primary");
  assert.deepEqual((await outcome(page, FIRST)).findings, ["wrong-answer tie"]);
  assert.deepEqual((await judge(page, SOLUTIONS["kept_queue.cpp"].source, FIRST)).findings, [
    "wrong-answer stale-state",
  ]);
});

test("C that floods gets its verdict, and so does a bad access, with its line", async () => {
  assert.match(
    (await judge(page, '#include <stdio.h>\nint main() { for (;;) printf("%9999d", 8); }', FIRST)).text,
    /printed more than/,
  );
  assert.match(
    (await runOnMap(page, "#include <stdio.h>\nvoid main() {\n  int *none = 0;\n  putchar(*none);\n}")).text,
    /At line 4/,
  );
});

test("a loop gets its verdict while the page stays alive, and the next run works", async () => {
  await page.evaluate(() => {
    window.ticks = [];
    setInterval(() => window.ticks.push(document.querySelector("#result").matches(".busy")), 50);
  });
  assert.deepEqual((await judge(page, "#include <stdio.h>\nint main() { for (;;); }", FIRST)).findings, ["time-limit"]);
  assert.ok((await page.evaluate(() => window.ticks.filter(Boolean).length)) > 20);
  assert.ok((await runOnMap(page, '#include <stdio.h>\nint main() { puts("8"); }')).isClean);
});

/** To a worker whose clock runs `rate` times too fast, the device is so many times slower. */
const slowDown = (worker, rate) =>
  worker.evaluate((rate) => (performance.now = () => rate * Performance.prototype.now.call(performance)), rate);
const BUSY = '#include <stdio.h>\nint main() { for (volatile int round = 0; round < 3e7; round++); puts("8"); }';

test("a slow device or a hidden tab is no verdict, where a slow program is", async () => {
  await slowDown(sandbox(), 500);
  assert.deepEqual((await runOnMap(page, BUSY)).findings, ["time-limit"]);

  page.once("worker", (core) => slowDown(core, 500));
  assert.ok((await runOnMap(page, BUSY)).isClean);

  // The tab stays hidden until a run has timed out, and is at full speed once it is back.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.addEventListener = (type, listener) => (delete document.addEventListener, (window.comeBack = listener));
  });
  const judging = runOnMap(page, BUSY);
  await page.waitForFunction(() => window.comeBack);
  await slowDown(sandbox(), 1);
  await page.evaluate(() => (delete document.hidden, window.comeBack()));
  assert.ok((await judging).isClean);
});

test("each test solution's language is recognised, and Java is given its command", async () => {
  const names = { py: "Python", js: "JavaScript", c: "C", cpp: "C++", java: "Java" };
  for (const [name, { source, expected }] of Object.entries(SOLUTIONS)) {
    if (expected[0] !== "clean") continue;
    await paste(page, "#code", source);
    await untilChosen("#language", `${names[name.replace(/.*\./, "")]} (auto)`);
  }
  await page.selectOption("#problem", "slikar");
  await startJudging(page, SOLUTIONS["any_name.java"].source);
  assert.equal(await page.textContent("#result code"), "fire-escape judge Main.java --problem slikar");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as Main.java")]);
  assert.equal(await readFile(await download.path(), "utf8"), SOLUTIONS["any_name.java"].source);
  await page.selectOption("#language", "Kotlin");
  await page.click("#start");
  await page.getByText("fire-escape judge solution.kt").waitFor();
});

test("a solution that may be for either of two problems is labelled so, and a choice does not make it stale", async () => {
  await page.selectOption("#language", "");
  await page.selectOption("#problem", "");
  await judge(page, 'const symbols = ["J", "F", "IMPOSSIBLE"];\nconsole.log(symbols[3][0]);', FIRST);
  await untilChosen("#problem", "UVa 11624 / BOJ 4179 (auto)");
  await page.selectOption("#problem", "fire-uva");
  assert.equal(await page.locator("#result .stale").count(), 0);
});

test("a file is opened or dropped in any encoding, and one that is no source is refused", async () => {
  const korean = Buffer.from("2320bad2c0cc20b9f8c1f6b4c220bdc3b0a3c0bb20b0e8bbeac7d1b4d90d0a", "hex");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await chooser.setFiles({
    name: "풀이.py",
    mimeType: "text/plain",
    buffer: Buffer.concat([korean, Buffer.from("print(input())")]),
  });
  await untilChosen("#language", "Python (auto)");
  assert.equal(await textOf(page, "#code"), "# 불이 번지는 시간을 계산한다\nprint(input())");

  const drop = async (content, times = 1) => {
    const dataTransfer = await page.evaluateHandle(
      ([content, times]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content.repeat(times)], "a.out"));
        return transfer;
      },
      [content, times],
    );
    await page.dispatchEvent("#code .cm-content", "drop", { dataTransfer });
  };
  await drop("console.log(8)");
  await untilChosen("#language", "JavaScript (auto)");
  await drop("\x7fELF\0\0");
  await page.getByText("a.out could not be read as text").waitFor();
  await drop("x", 600_000);
  await page.getByText("That is too long").waitFor();
  assert.equal(await textOf(page, "#code"), "console.log(8)");
});

test("it works offline once used", async () => {
  host.close();
  await context.setOffline(true);
  await reloading(page, () => page.reload());
  assert.deepEqual((await judge(page, SOLUTIONS["tie_at_exit.js"].source, FIRST)).findings, ["wrong-answer tie"]);
});
