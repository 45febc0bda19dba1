// Prints the figures in `docs/hosting.md`.
import { readFileSync } from "node:fs";
import { SOLUTIONS } from "./solutions.js";
import { judge, launch, outcome, placeOf, press, ROOT, startJudging, visit } from "./support.js";

const browser = await launch();
const { page, close } = await visit(browser, { viewport: { width: 1280, height: 800 } });

async function timed(name, act) {
  const started = performance.now();
  const result = await act();
  console.log(`${name}: ${((performance.now() - started) / 1000).toFixed(1)} s`, result ?? "");
}

await page.click("#to-maps");
// From the pointer's event until the new answer is in the page, and then the time to paint it. The wait between is the display's.
await page.$eval("#map", (viewer) => {
  let moved, answered;
  for (const type of ["pointerdown", "pointermove"])
    addEventListener(type, () => (moved = performance.now()), { capture: true });
  viewer.update = (facts) => {
    Object.getPrototypeOf(viewer).update.call(viewer, facts);
    const [panel] = viewer.panels;
    queueMicrotask(() => (answered = performance.now() - moved));
    panel.paint = (chosen) => {
      const started = performance.now();
      delete panel.paint;
      panel.paint(chosen);
      window.strokes?.push({ answered, painted: answered + performance.now() - started });
    };
  };
});

async function timeStrokes(name, places, act) {
  await page.evaluate(() => (window.strokes = []));
  for (const place of places) {
    await page.mouse.move(...place);
    await act?.();
    await page.waitForTimeout(50);
  }
  const strokes = await page.evaluate(() => window.strokes);
  const figures = ["answered", "painted"].map((stage) => {
    const times = strokes.map((stroke) => stroke[stage]).sort((one, other) => one - other);
    return `${stage} ${[0.5, 0.9].map((share) => times[Math.floor(share * times.length)].toFixed(1)).join(" and ")} ms`;
  });
  console.log(`${name}, the median and nine in ten: ${figures.join(", ")}`);
}

async function click() {
  await page.waitForTimeout(50);
  await page.mouse.down();
  await page.mouse.up();
}

for (const side of ["#width", "#height"]) await page.fill(side, "100");
for (const family of ["field", "rooms", "maze"]) {
  await page.selectOption("#template", family);
  await press(page, "Make it");
  await page.waitForTimeout(500);
  const diagonal = (column) =>
    Promise.all(Array.from({ length: 80 }, (_, step) => placeOf(page, 10 + step, column(step))));
  const [down, back] = [await diagonal((step) => 10 + step), await diagonal((step) => 90 - step)];
  await page.mouse.move(...down.shift());
  await page.mouse.down();
  await timeStrokes(`A step of a drag on a 100 × 100 ${family}`, down);
  await page.mouse.up();
  await timeStrokes("A click on it", back, click);
}

await page.click("#to-judge");
await timed("Loading Python", async () => void (await judge(page, "import sys\n(")));
const faulty = {
  "my.py": readFileSync(new URL("docs/examples/my.py", ROOT), "utf8"),
  "one_fire.py": SOLUTIONS["one_fire.py"].source,
};
for (const [name, source] of Object.entries(faulty)) {
  // This clears the last counterexample.
  await judge(page, "import sys\n(");
  await timed(`The fault of ${name}`, async () => {
    await startJudging(page, source);
    return page.getAttribute("#result article", "data-mistake");
  });
  await outcome(page, { isFirstEnough: true });
}
await timed("A right Python program", async () => (await judge(page, SOLUTIONS["person_first.py"].source)).isClean);
await close();
await browser.close();
