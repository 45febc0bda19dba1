// Prints the figures in `docs/web.md`.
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
// From the pointer's move until the new answer is in the page, and then the time to paint it. The wait between is the display's.
await page.$eval("#map", (viewer) => {
  let moved, answered;
  addEventListener("pointermove", () => (moved = performance.now()), { capture: true });
  viewer.update = (facts) => {
    Object.getPrototypeOf(viewer).update.call(viewer, facts);
    const [panel] = viewer.panels;
    queueMicrotask(() => (answered = performance.now() - moved));
    panel.paint = (chosen) => {
      const started = performance.now();
      delete panel.paint;
      panel.paint(chosen);
      window.strokes?.push(answered + performance.now() - started);
    };
  };
});
for (const side of ["#width", "#height"]) await page.fill(side, "100");
for (const family of ["field", "rooms", "maze"]) {
  await page.selectOption("#template", family);
  await press(page, "Make it");
  await page.waitForTimeout(500);
  const places = await Promise.all(Array.from({ length: 80 }, (_, step) => placeOf(page, 10 + step, 10 + step)));
  await page.mouse.move(...places.shift());
  await page.mouse.down();
  await page.evaluate(() => (window.strokes = []));
  for (const place of places) {
    await page.waitForTimeout(50);
    await page.mouse.move(...place);
  }
  await page.mouse.up();
  const times = (await page.evaluate(() => window.strokes)).sort((one, other) => one - other);
  const [median, high] = [0.5, 0.9].map((share) => times[Math.floor(share * times.length)].toFixed(1));
  console.log(`A stroke on a 100 × 100 ${family} map: median ${median} ms, nine in ten within ${high} ms`);
}

await page.click("#to-judge");
await timed("Loading Python", async () => void (await judge(page, "import sys\n(")));
const faulty = { "my.py": readFileSync(new URL("docs/examples/my.py", ROOT), "utf8"), "one_fire.py": SOLUTIONS["one_fire.py"].source };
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
