// Buttons, keys and pointers.
/* global DATA, Race, View, css, phrase */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

const canvas = element("map", HTMLCanvasElement);
const slider = element("time", HTMLInputElement);
const picker = element("case", HTMLSelectElement);

let view = new View(canvas, new Race(DATA.cases[0]));
/** @type {number | undefined} */
let timer;
let isPaintDue = false;

/**
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  element(id, HTMLElement).textContent = text;
}

function repaint() {
  say("clock", phrase("clock", { second: slider.value, duration: slider.max }));
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(() => {
    isPaintDue = false;
    const shows = (/** @type {string} */ layer) => element(`show-${layer}`, HTMLInputElement).checked;
    view.paint(slider.valueAsNumber, { fire: shows("fire"), reach: shows("reach"), exits: shows("exits") });
  });
}

/** @param {number} second */
function goTo(second) {
  clearInterval(timer);
  timer = undefined;
  say("play", phrase("play"));
  slider.valueAsNumber = second;
  repaint();
}

function playOrPause() {
  const { duration } = view.race.facts;
  if (timer !== undefined) return goTo(slider.valueAsNumber);
  goTo(slider.valueAsNumber < duration ? slider.valueAsNumber : 0);
  say("play", phrase("pause"));
  // Any race takes about twelve seconds at most.
  const stride = Math.ceil(duration / 240);
  const tick = () => {
    slider.valueAsNumber += stride;
    if (slider.valueAsNumber >= duration) goTo(duration);
    else repaint();
  };
  timer = setInterval(tick, Math.min(Math.max(12000 / duration, 50), 600));
}

/** @param {number} index */
function showCase(index) {
  const facts = DATA.cases[index];
  if (!facts) return;
  picker.selectedIndex = index;
  if (view.race.facts !== facts) view = new View(canvas, new Race(facts));
  say("headline", facts.headline);
  say("head-start", facts.headStart ?? "");
  say("fire-label", `${facts.timesLabel} 0`);
  say("latest", String(facts.latest ?? 0));
  say("cell", phrase("pointAtCell"));
  slider.max = String(facts.duration);
  goTo(facts.duration);
}

/** @type {[string | null, string, () => void][]} Each action's button, keys and effect. */
const ACTIONS = [
  ["play", " ", playOrPause],
  ["back", "ArrowLeft", () => goTo(slider.valueAsNumber - 1)],
  ["forward", "ArrowRight", () => goTo(slider.valueAsNumber + 1)],
  ["zoom-in", "+|=", () => view.zoom(1.5)],
  ["zoom-out", "-", () => view.zoom(1 / 1.5)],
  ["fit", "0", () => view.fit()],
  [null, "Home", () => goTo(0)],
  [null, "End", () => goTo(view.race.facts.duration)],
  [null, "n|N", () => showCase(picker.selectedIndex + 1)],
  [null, "p|P", () => showCase(picker.selectedIndex - 1)],
];

for (const [id, keys, act] of ACTIONS) {
  const run = () => {
    act();
    repaint();
  };
  if (id) element(id, HTMLButtonElement).addEventListener("click", run);
  addEventListener("keydown", (event) => {
    // Space belongs to whichever control has the focus.
    const isTaken = event.key === " " && event.target !== document.body && event.target !== slider;
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !keys.split("|").includes(event.key)) return;
    event.preventDefault();
    run();
  });
}

/** @type {Map<number, [number, number]>} The fingers or buttons that are down, and where. */
const pointers = new Map();

/** @param {PointerEvent} event */
function pointAt(event) {
  const cell = view.cellAt(event.offsetX, event.offsetY);
  if (cell !== null) say("cell", view.race.describe(cell));
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
  pointAt(event);
});

canvas.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return pointAt(event);
  const [x, y] = [event.offsetX, event.offsetY];
  const other = [...pointers.values()].find((place) => place !== before);
  if (other) {
    const apart = Math.hypot(before[0] - other[0], before[1] - other[1]) || 1;
    view.zoom(Math.hypot(x - other[0], y - other[1]) / apart, ...other);
  } else {
    view.left += x - before[0];
    view.top += y - before[1];
  }
  pointers.set(event.pointerId, [x, y]);
  repaint();
});

canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));

canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  view.zoom(Math.exp(-event.deltaY / 400), event.offsetX, event.offsetY);
  repaint();
});

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
picker.addEventListener("change", () => showCase(picker.selectedIndex));
addEventListener("change", repaint);
new ResizeObserver(() => {
  view.fit();
  repaint();
}).observe(canvas);

DATA.cases.forEach(({ number }) => picker.add(new Option(phrase("numberedCase", { number }))));
picker.hidden = DATA.cases.length === 1;
element("scale", HTMLElement).style.background = `linear-gradient(to right, ${DATA.heat.map(css).join()})`;
element("reach-swatch", HTMLElement).style.background = css(DATA.reach);
showCase(0);
