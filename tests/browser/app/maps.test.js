// The Maps tab.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launch, paste, PHONE, placeOf, press, textOf, visit } from "./support.js";

const ROOM = "1\n5 3\n.....\n..@..\n.....\n";
const browser = await launch();
after(() => browser.close());

async function editing(context, options) {
  const { page, close } = await visit(browser, options);
  context.after(close);
  await page.click("#to-maps");
  await paste(page, "#map-text", ROOM);
  await shows(page, ROOM, /^Answer 2/);
  await page.evaluate(() => scrollTo(0, 0));
  return page;
}

async function shows(page, text, answer = /^Answer/) {
  await page.locator("#map .caption").filter({ hasText: answer }).waitFor();
  const isShown = (text) =>
    [...document.querySelectorAll("#map-text .cm-line")].map((line) => line.textContent).join("\n") === text;
  await page.waitForFunction(isShown, text, { timeout: 10_000 }).catch(() => {});
  assert.equal(await textOf(page, "#map-text"), text);
}

const brush = (page, name) => page.getByRole("radio", { name }).check();

test("the text and the answer follow a stroke of the mouse, which is undone as one", async (context) => {
  const page = await editing(context);
  await page.mouse.move(...(await placeOf(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, 0, 4)));
  await shows(page, "1\n5 3\n#####\n..@..\n.....\n");
  for (const [row, column] of [
    [2, 4],
    [2, 1],
  ])
    await page.mouse.move(...(await placeOf(page, row, column)));
  await page.mouse.up();
  const walled = "1\n5 3\n#####\n..@.#\n.####\n";
  await shows(page, walled, /^Answer 3/);
  await brush(page, "fire");
  await page.mouse.click(...(await placeOf(page, 2, 0)));
  await shows(page, walled.replace(".####", "*####"), /^Answer IMPOSSIBLE/);
  await press(page, "Undo");
  await shows(page, walled, /^Answer 3/);
  await page.keyboard.press("Control+z");
  await shows(page, ROOM, /^Answer 2/);
  await press(page, "Redo");
  await shows(page, walled, /^Answer 3/);
});

/** Each step is the cells that the fingers are on, or else a wait in milliseconds. */
async function touch(page, ...steps) {
  const screen = await page.context().newCDPSession(page);
  const pointsOf = async (cells) =>
    (await Promise.all(cells.map((cell) => placeOf(page, ...cell)))).map(([x, y], id) => ({ x, y, id }));
  const placed = await Promise.all(steps.map((step) => (Array.isArray(step) ? pointsOf(step) : step)));
  // A step does not wait for the one before it, or on a busy machine every touch would be a hold.
  const sent = [];
  for (const [index, touchPoints] of [...placed, []].entries()) {
    const type = index === 0 ? "touchStart" : index === placed.length ? "touchEnd" : "touchMove";
    if (Array.isArray(touchPoints)) sent.push(screen.send("Input.dispatchTouchEvent", { type, touchPoints }));
    else await Promise.all(sent).then(() => page.waitForTimeout(touchPoints));
  }
  await Promise.all(sent);
}

test("on a phone, a pinch zooms and a swipe scrolls, and neither paints", async (context) => {
  const page = await editing(context, PHONE);
  const scale = () => page.$eval("#map", ({ panels: [{ camera }] }) => camera.scale);
  await touch(page, [[2, 0]], [[1, 0]], [[0, 0]], 200);
  await page.waitForFunction(() => scrollY > 0);
  await page.evaluate(() => scrollTo(0, 0));
  const before = await scale();
  // prettier-ignore
  await touch(page, [[0, 1], [0, 2]], [[0, 1], [0, 3]], [[0, 0], [0, 4]]);
  await page.waitForFunction((before) => document.querySelector("#map").panels[0].camera.scale > before, before);
  // Strokes are painted in their order, so this one comes after any that the gestures made.
  await page.tap("#map .fit");
  await page.touchscreen.tap(...(await placeOf(page, 2, 4)));
  await shows(page, "1\n5 3\n.....\n..@..\n....#\n");
});

test("a finger paints by a drag sideways, a hold or a tap, and Undo leaves the page where it is", async (context) => {
  const page = await editing(context, PHONE);
  await touch(page, [[0, 1]], [[0, 2]], [[0, 3]]);
  await shows(page, "1\n5 3\n.###.\n..@..\n.....\n");
  await page.tap("#undo");
  await shows(page, ROOM);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await touch(page, [[0, 0]], 600, [[1, 0]], [[2, 0]]);
  await shows(page, "1\n5 3\n#....\n#.@..\n#....\n");
  await brush(page, "Person");
  await page.touchscreen.tap(...(await placeOf(page, 1, 4)));
  await shows(page, "1\n5 3\n#....\n#...@\n#....\n", /^Answer 1/);
});

test("the keyboard paints, and each cell is told in words", async (context) => {
  const page = await editing(context);
  await page.getByRole("application", { name: "The map" }).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await shows(page, "1\n5 3\n#....\n..@..\n###..\n");
  assert.equal(await page.textContent("#map .cell"), "Row 3, column 3: wall");
});

test("a map is resized, and made another problem's, with its goal", async (context) => {
  const page = await editing(context);
  await page.fill("#width", "3");
  await page.keyboard.press("Enter");
  await shows(page, "1\n3 3\n...\n..@\n...\n", /^Answer 1/);
  await page.selectOption("#map-problem", "slikar");
  await brush(page, "Goal");
  await page.mouse.click(...(await placeOf(page, 0, 0)));
  await shows(page, "3 3\nD..\n..S\n...\n", /^Answer 3/);
});

test("the text takes what the reader takes, and an error is marked in its place", async (context) => {
  const page = await editing(context);
  await paste(page, "#map-text", "예제 입력 1\r\n2\r\n2 1\r\n@.\r\n3 3\r\n###\r\n#@#\r\n#.#");
  await page.fill("#case", "2");
  await page.keyboard.press("Enter");
  await page.getByText("from row 3, column 2").waitFor();
  await paste(page, "#map-text", "1\n3 2\n.@.\n.?.\n");
  assert.equal(await page.textContent("#map-text .cm-lintRange-error"), "?");
  assert.match(await page.textContent("#map-notes"), /line 4/);
  await paste(page, "#map-text", "#.#\n#@#");
  await shows(page, "#.#\n#@#", /^Answer 1/);
  assert.equal(await page.locator("#map-text .cm-lintRange-error").count(), 0);
});

test("a bad symbol is scrolled to and has a caret under it, and an empty text says only that", async (context) => {
  const page = await editing(context);
  await paste(page, "#map-text", `1\n3 61\n.@.\n.?.\n${"...\n".repeat(59)}`);
  assert.equal(await page.textContent("#map-notes pre"), " 4 | .?.\n   |  ^");
  const isInSight = () => {
    const [mark, editor] = [".cm-lintRange-error", "#map-text"].map((css) => document.querySelector(css));
    return mark?.getBoundingClientRect().top > editor.getBoundingClientRect().top;
  };
  await page.waitForFunction(isInSight);
  for (const key of ["Control+a", "Delete"]) await page.keyboard.press(key);
  await page.getByText("has no case").waitFor();
  assert.equal(await page.innerText("#map-notes"), "the input has no case to draw");
});

test("Ctrl+Z undoes the map wherever the focus is", async (context) => {
  const page = await editing(context);
  await page.fill("#height", "2");
  await page.keyboard.press("Enter");
  await shows(page, "1\n5 2\n.....\n..@..\n");
  await page.keyboard.press("Control+z");
  await shows(page, ROOM);
  assert.equal(await page.inputValue("#height"), "3");
  // Redo is then disabled, and so loses the focus.
  await press(page, "Redo");
  await page.waitForSelector("#redo:disabled");
  await page.keyboard.press("Control+z");
  await shows(page, ROOM);
  await page.selectOption("#template", "example:offices");
  await press(page, "Make it");
  await page.getByText("25 13").waitFor();
  await page.keyboard.press("Control+z");
  await shows(page, ROOM);
});

test("several cases in a problem that takes one get a note", async (context) => {
  const page = await editing(context);
  await paste(page, "#map-text", "2\n2 1\n@.\n2 1\n@*\n");
  await page.waitForSelector("#case-choice:not([hidden])");
  assert.equal(await page.innerText("#map-notes"), "");
  await page.selectOption("#map-problem", "fire-single");
  await page.getByText("An input for BOJ 4179 has only one case, but this one has 2.").waitFor();
});

test("a map starts from an example or a family, and any method steps through it", async (context) => {
  const page = await editing(context);
  await page.selectOption("#template", "example:offices");
  await press(page, "Make it");
  await page.getByText("25 13").waitFor();
  const building = await textOf(page, "#map-text");
  await page.selectOption("#template", "maze");
  await press(page, "Make it");
  await page.getByText("#.*...*.........#").waitFor({ state: "detached" });
  assert.equal((await textOf(page, "#map-text")).length, building.length);
  await page.selectOption("#map .view", "lockstep");
  await page.locator("#map .clock").filter({ hasText: "step" }).waitFor();
  await page.focus("#map .forward");
  await page.keyboard.press("Home");
  await page.click("#map .forward");
  assert.match(await page.textContent("#map .clock"), /^step 1 of/);
});

test("the input and pictures are saved", async (context) => {
  const page = await editing(context);
  for (const [name, start] of [
    ["Save the input", ROOM],
    ["Save as SVG", "<svg"],
    ["Save as PNG", "\x89PNG"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    assert.equal((await readFile(await download.path(), "latin1")).slice(0, start.length), start);
  }
});

test("a picture is of the moment that is on the screen", async (context) => {
  const page = await editing(context);
  const saved = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as SVG")]);
    return readFile(await download.path(), "utf8");
  };
  assert.match(await saved(), />Answer /);
  await page.locator("#map .time").fill("1");
  assert.match(await saved(), />Second 1</);
  assert.doesNotMatch(await saved(), /Answer/);
});
