// The page that `draw` writes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, openFile, paintedTexts, PHONE, run, unsteadySteps } from "./support.js";

const TWO_CASES = "2\n5 3\n#####\n*.@..\n#####\n3 3\n#.*\n#@#\n###\n";
const HALL = "##.######\n#*..#...#\n#...#....\n#.....#.#\n#..@..#.#\n#.......#\n#########\n";
const BURNT_SAFEHOUSE = "[[0,1,0],[0,0,0],[0,2,0],[0,0,0]]";
const LONG_WAIT = "[[0,0,0,0,0,0,1],[0,2,2,2,2,2,2],[0,0,0,0,0,0,0],[2,2,2,2,2,2,0]]";

async function open(context, input, options = {}, words = []) {
  const file = join(folder, "page.html");
  run(["draw", "-o", file, ...(words.includes("--lang") ? [] : ["--lang", "en"]), ...words], input);
  return openFile(context, file, options);
}

const picture = (page) =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return document.querySelector("canvas").toDataURL();
  });

/** Where a cell's middle lies in the window, and the size of a cell. */
const place = (page, cell) =>
  page.evaluate((cell) => {
    const [{ camera, canvas, frame }] = document.querySelector("race-viewer").panels;
    const [[x, y], box] = [camera.centre(cell ?? frame.focus), canvas.getBoundingClientRect()];
    return {
      x: box.x + x,
      y: box.y + y,
      scale: camera.scale,
      isInView: x > 0 && y > 0 && x < box.width && y < box.height,
    };
  }, cell);

async function pointAt(page, cell) {
  const { x, y } = await place(page, cell);
  await page.mouse.move(x, y);
  return page.textContent(".cell");
}

test("time moves by button, key and slider, at the speed chosen", async (context) => {
  const page = await open(context, TWO_CASES);
  await page.clock.install();
  const clock = () => page.textContent(".clock");
  assert.equal(await clock(), "second 3 of 3");
  const atTheEnd = await picture(page);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  assert.equal(await clock(), "second 1 of 3");
  assert.notEqual(await picture(page), atTheEnd);
  await page.click(".forward");
  assert.equal(await clock(), "second 2 of 3");
  await page.fill(".time", "0");
  await page.selectOption(".speed", "0.5");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(2500);
  assert.equal(await clock(), "second 1 of 3");
  await page.clock.resume();
  await page.selectOption(".speed", "5");
  await page.waitForSelector("text=second 3 of 3");
  assert.equal(await page.textContent(".play"), "Play");
  assert.equal(await picture(page), atTheEnd);
});

test("Space plays, whichever control was used last", async (context) => {
  const page = await open(context, TWO_CASES);
  await page.selectOption(".speed", "0.5");
  for (const control of [".zoom-in", ".play", ".show-fire", "#case", ".speed", ".time"]) {
    await page.focus(control);
    for (const label of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.equal(await page.textContent(".play"), label, control);
    }
  }
  assert.ok(await page.isChecked(".show-fire"));
  await page.press(".show-fire", "Enter");
  assert.ok(!(await page.isChecked(".show-fire")));
});

test("the picker changes case, and agrees with the map after Back", async (context) => {
  const page = await open(context, TWO_CASES);
  await page.selectOption("#case", "Case 2");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(await page.locator("#case option:checked").textContent(), "Case 2");
  assert.match(await page.textContent(".caption"), /IMPOSSIBLE.*tie/);
  assert.equal(
    await pointAt(page, 1),
    "Row 1, column 2: person not before 1, fire at 1. Exit: a tie, which the fire wins",
  );
});

test("a cell's times are those of the race that is shown", async (context) => {
  assert.equal(await pointAt(await open(context, "D.*\n...\n..S"), 0), "Row 1, column 1: person never, water never");
  const waiting = await open(context, LONG_WAIT);
  assert.equal(await pointAt(waiting, 20), "Row 3, column 7: person at 13, fire at 14. Exit: safe");
});

test("a cell that the fire takes first has the same times as in the caption", async (context) => {
  const cutOff = await open(context, "######\n#@....\n####*#");
  assert.match(await cutOff.textContent(".caption"), /row 2, column 4\. .* both get there at second 2/);
  assert.equal(await pointAt(cutOff, 9), "Row 2, column 4: person not before 2, fire at 2");
  assert.equal(await pointAt(cutOff, 10), "Row 2, column 5: person not before 3, fire at 1");

  const burnt = await open(context, BURNT_SAFEHOUSE);
  assert.match(await burnt.textContent(".caption"), /catches fire at second 4, .* cannot be there before second 5/);
  assert.equal(await pointAt(burnt, 11), "Row 4, column 3: person not before 5, fire at 4");

  const safeTie = await open(context, "[[0,2,0,0,1],[0,2,0,2,2],[0,2,0,0,0],[0,0,2,2,0],[0,0,0,0,0]]");
  assert.equal(await pointAt(safeTie, 24), "Row 5, column 5: person at 8, fire at 8");
});

test("each layer, zoom, pan and choice of cell changes the picture", async (context) => {
  const page = await open(context, run(["generate", "rooms", "--size", "40x25", "--seed", "3"]));
  await page.fill(".time", "20");
  const seen = new Set([await picture(page)]);
  for (const control of [".show-reach", ".show-fire", ".show-exits", ".zoom-in", ".zoom-in", "canvas"]) {
    await page.click(control);
    seen.add(await picture(page));
  }
  const before = await place(page, 0);
  await page.mouse.down();
  await page.mouse.move(600, 300);
  assert.notDeepEqual(await place(page, 0), before);
  assert.equal(seen.add(await picture(page)).size, 8);
});

test("zoomed in, it follows the person, keeps the map in view, and keeps its zoom through a resize", async (context) => {
  const page = await open(context, run(["generate", "snake", "--size", "101x101"]));
  for (let times = 0; times < 5; times++) await page.click(".zoom-in");
  for (const second of ["0", "60", "2500", "4000"]) {
    await page.fill(".time", second);
    assert.ok((await place(page)).isInView, second);
  }
  const { scale } = await place(page);
  await page.setViewportSize({ width: 900, height: 700 });
  await picture(page);
  assert.equal((await place(page)).scale, scale);
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(30000, 30000);
  assert.ok((await place(page, 0)).isInView);
});

test("on a phone, no control covers the map; it takes a tap, follows dark mode and keeps a title as text", async (context) => {
  const title = "<img src=x onerror=alert(1)></script>";
  const page = await open(context, TWO_CASES, { ...PHONE, colorScheme: "dark" }, ["--title", title]);
  assert.equal(await page.textContent("h1"), title);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 23, 28)");
  const { x, y } = await place(page, 7);
  await page.touchscreen.tap(x, y);
  assert.equal(await page.textContent(".cell"), "Row 2, column 3: person at 0, fire at 2");
  const map = await page.locator("canvas").boundingBox();
  for (const control of await page.locator("button, select, input").all()) {
    const box = await control.boundingBox();
    assert.ok(box.y + box.height <= map.y || box.y >= map.y + map.height);
  }
  await page.selectOption(".view", "all");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a page that is switched to dark is painted as one that was opened so", async (context) => {
  const [switched, dark] = [await open(context, HALL), await open(context, HALL, { colorScheme: "dark" })];
  await picture(switched);
  await switched.emulateMedia({ colorScheme: "dark" });
  assert.equal(await picture(switched), await picture(dark));
});

test("no number of a ruler is cut off, at any zoom", async (context) => {
  const page = await open(context, `@${".".repeat(999)}\n${"#".repeat(1000)}`, PHONE);
  assert.ok((await paintedTexts(page)).some(({ text }) => text === "1000"));
  for (let times = 0; times < 12; times++) {
    const cutOff = (await paintedTexts(page)).filter(({ left, right, width }) => left < 0 || right > width);
    assert.deepEqual(cutOff, []);
    await page.click(".zoom-in");
    await page.locator("race-viewer").evaluate((viewer) => viewer.moveCameras((camera) => camera.pan([-1e6, 0])));
  }
});

test("in Korean, no English is left but the answer and the names of keys", async (context) => {
  const page = await open(context, TWO_CASES, PHONE, ["--title", "불", "--lang", "ko"]);
  await page.selectOption("#case", "케이스 2");
  assert.equal(await pointAt(page, 4), "2행 2열 · 사람: 0초에 도착 · 불: 2초에 도착");
  await page.selectOption(".view", "all");
  await page.fill(".time", "1");
  const shown = await page.evaluate(() => [
    document.documentElement.lang,
    ...[...document.querySelectorAll("h1, p > *, p, option, label, button, output, footer")].map(
      (part) => part.firstChild?.textContent,
    ),
    ...[...document.querySelectorAll("[title], [aria-label]")].flatMap((control) => [control.title, control.ariaLabel]),
  ]);
  const names = ["ko", "IMPOSSIBLE", "Space", "Home", "End", "BFS"];
  assert.deepEqual(new Set(shown.join(" ").match(/[a-z][a-z-]+/gi)), new Set(names));
});

test("the three methods step side by side", async (context) => {
  const page = await open(context, HALL, {}, ["--method", "all"]);
  await page.fill(".time", "3");
  assert.deepEqual(await page.locator(".sentence").allTextContents(), [
    "First pass: write 3 in the table for the next cells that the fire reaches.",
    "Second 2: the fire goes first, and takes every free cell beside it.",
    "At distance 2 the search meets the fire first, so the exit at row 1, column 3 is not usable.",
  ]);
  assert.equal(await page.locator(".progress").last().textContent(), "step 3/12 · frontier 3 · visited 4");
  const tops = await page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.getBoundingClientRect().y));
  assert.deepEqual(tops, [tops[0], tops[0], tops[0]]);
});

test("on a phone, the methods' numbers are drawn, or the page says how to see them", async (context) => {
  const texts = async (page) => (await paintedTexts(page)).map(({ text }) => text);
  const [phone, desk] = [await open(context, HALL, PHONE), await open(context, HALL)];
  for (const page of [phone, desk]) await page.selectOption(".view", "all");
  assert.deepEqual(await texts(phone), await texts(desk));
  assert.ok(await phone.isHidden(".zoom-hint"));

  const large = await open(context, run(["generate", "rooms", "--size", "40x25"]), PHONE, ["--method", "all"]);
  await picture(large);
  assert.ok(await large.isVisible(".zoom-hint"));
  for (let times = 0; times < 4; times++) await large.click(".zoom-in");
  await picture(large);
  assert.ok(await large.isHidden(".zoom-hint"));
});

test("no sentence is cut off, and the controls keep still as the sentences change", async (context) => {
  for (const language of ["en", "ko"]) {
    const page = await open(context, LONG_WAIT, {}, ["--lang", language]);
    for (const [width, view] of [360, 700, 1280].flatMap((width) => ["two-pass", "all"].map((view) => [width, view]))) {
      await page.setViewportSize({ width, height: 640 });
      await page.selectOption(".view", view);
      assert.deepEqual(await unsteadySteps(page, "race-viewer", ".sentence"), [], `${language} ${width} ${view}`);
    }
  }
});

test("a method's last step has the same numbers as its still", async (context) => {
  for (const input of [HALL, "D...*.\n.X.X..\n....S.", LONG_WAIT]) {
    const page = await open(context, input);
    for (const method of ["two-pass", "lockstep", "from-exits"]) {
      await page.selectOption(".view", method);
      const numbers = await page.evaluate(() => {
        const [{ frame, scene }] = document.querySelector("race-viewer").panels;
        return [...scene.ignites.keys()]
          .flatMap((cell) => [frame.fire(cell), frame.count(cell)])
          .filter((number) => number >= 0);
      });
      const still = join(folder, "still.svg");
      run(["draw", "-o", still, "--method", method, "--no-caption"], input);
      const inCells = readFileSync(still, "utf8")
        .split("<g transform")[1]
        .matchAll(/(?<!#596273")>(\d+)<\/text>/g);
      assert.deepEqual(
        numbers,
        [...inCells].map(([, number]) => Number(number)),
        method,
      );
    }
  }
});

test("scaled down, a maze keeps its fire and reach, and shows no plaid", async (context) => {
  const page = await open(context, run(["generate", "maze", "--size", "1000x1000", "--seed", "2"]), PHONE);
  for (const [width, height] of [
    [360, 640],
    [777, 900],
    [1300, 1500],
  ]) {
    await page.setViewportSize({ width, height });
    await picture(page);
    const { red, blue, spread } = await page.evaluate(() => {
      const [{ camera, canvas }] = document.querySelector("race-viewer").panels;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      const pixels = (from, to) => {
        const { data } = copy.getImageData(
          ...camera.point(from, from),
          (to - from) * camera.scale,
          (to - from) * camera.scale,
        );
        return Array.from({ length: data.length / 4 }, (_, at) => data.subarray(4 * at, 4 * at + 3));
      };
      const [race, calm] = [pixels(0, 500), pixels(600, 990)];
      const side = Math.sqrt(calm.length);
      const rows = Array.from(
        { length: side },
        (_, row) => calm.slice(row * side, (row + 1) * side).reduce((sum, [, green]) => sum + green, 0) / side,
      );
      const share = (is) => race.filter(is).length / race.length;
      return {
        red: share(([r, , b]) => r > b + 60),
        blue: share(([r, , b]) => b > r + 30 && r > 100),
        spread: Math.max(...rows) - Math.min(...rows),
      };
    });
    assert.ok(red > 0.1 && blue > 0.05 && spread < 15, JSON.stringify({ width, red, blue, spread }));
  }
});

test("a huge map's times arrive whole", async (context) => {
  const page = await open(context, run(["generate", "snake", "--size", "1000x1000", "--seed", "3"]));
  const atTheExit = await page.locator("race-viewer").evaluate(({ scene }) => scene.describe(scene.trail.at(-1)));
  assert.match(atTheExit, /person at 498500, fire at 498501. Exit: safe/);
});
