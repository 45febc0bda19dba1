// The Maps tab.
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import offices from "../../../docs/examples/building.in?text" with { type: "text" };
import hall from "../../../docs/examples/hall.in?text" with { type: "text" };
import twoMaps from "../../../docs/examples/two-maps.in?text" with { type: "text" };
import { copyLink } from "../clipboard.ts";
import { catalogue } from "../core/index.ts";
import type { Brush, Shown, Size } from "../core/types.ts";
import { Console } from "../judge/console.ts";
import { chooseTab, element, make } from "../page.ts";
import { problemNamed, problemOptions } from "../viewer.ts";
import { say, type Word } from "../words/index.ts";
import { store } from "../work/store.ts";
import { Board } from "./board.ts";
import { saveMap } from "./files.ts";
import { listenToPainting } from "./painting.ts";

const EXAMPLES = { hall, offices, twoMaps };
/** A family may have the name of an example, so the examples' options start with this. */
const EXAMPLE = "example:";
/** The controls that are off while the text cannot be read. */
const NEEDS_A_MAP = ["map-problem", "width", "height", "case", "run-on-map", "save-input", "save-png", "save-svg"];

const [width, height, caseNumber] = ["width", "height", "case"].map((id) => element<HTMLInputElement>(id));
const [problem, template] = ["map-problem", "template"].map((id) => element<HTMLSelectElement>(id));
const tools = (["Wall", "Floor", "Fire", "Person", "Goal", "Look"] as const).map((value) => {
  const [box, text] = [
    make("input", { type: "radio", name: "brush", value, checked: value === "Wall" }),
    make("span", {}, value === "Fire" ? "" : say(value)),
  ];
  return { value, box, text, label: make("label", { className: `brush ${value}` }, box, text) };
});
const run = new Console(element("map-result"));
/** The text that the console's result is for, while it shows one. */
let ranOn: unknown;
/** The field whose number the user has begun to change. */
let typedIn: HTMLInputElement | undefined;
export const board = new Board(showControls);

function showControls(shown: Shown | null): void {
  const { state } = board.editor.view;
  if (ranOn && state.doc !== ranOn && !run.isBusy) {
    run.clear();
    ranOn = undefined;
  }
  element<HTMLButtonElement>("undo").disabled = undoDepth(state) === 0;
  element<HTMLButtonElement>("redo").disabled = redoDepth(state) === 0;
  NEEDS_A_MAP.forEach((id) => element(id).toggleAttribute("disabled", !shown));
  const about = problemNamed(shown?.problem ?? null);
  if (!shown || !about) return;
  for (const [field, value] of [
    [width, shown.scene.width],
    [height, shown.scene.height],
    [caseNumber, shown.scene.number],
  ] as const) {
    if (field !== typedIn && field.valueAsNumber !== value) field.valueAsNumber = value;
  }
  [problem.value, caseNumber.max, element("case-choice").hidden] = [
    shown.problem,
    String(shown.cases),
    shown.cases === 1,
  ];
  for (const { value, box, text, label } of tools) {
    if (value === "Fire" && text.textContent !== about.setting.danger) text.textContent = about.setting.danger;
    label.hidden = (value === "Person" || value === "Goal") && !about.movable.includes(value);
    if (label.hidden && box.checked) tools[0].box.checked = true;
  }
}

function size(): Size | null {
  return width.reportValidity() && height.reportValidity()
    ? { width: width.valueAsNumber || 9, height: height.valueAsNumber || 7 }
    : null;
}

function makeMap(): void {
  const example = Object.entries(EXAMPLES).find(([name]) => template.value === EXAMPLE + name)?.[1];
  const wanted = size();
  if (example || !board.shown) board.editor.replace(example ?? hall);
  if (!example && wanted)
    board.edit({
      generate: { ...wanted, family: template.value, seed: crypto.getRandomValues(new Uint32Array(1))[0] },
    });
}

/** A link's map is shown in place of the user's own, and does not replace it. */
export function openMap(text: string, number: number, isFromLink: boolean): void {
  if (isFromLink) store.map.showLinked({ text, case: number });
  else if (board.editor.replace(text)) store.map.edit({ case: number });
  else return;
  chooseTab("maps");
  board.viewer.stage.focus({ preventScroll: true });
  scrollTo(0, 0);
}

element("brushes").append(...tools.map(({ label }) => label));
problem.append(...problemOptions());
const examples = Object.keys(EXAMPLES).map((name) => new Option(say(name as Word), EXAMPLE + name));
template.append(
  make(
    "optgroup",
    { label: say("families") },
    ...catalogue.families.map(({ name, about }) => new Option(`${name}: ${about}`, name)),
  ),
  make("optgroup", { label: say("examples") }, ...examples),
);

listenToPainting(
  board,
  () => (tools.find(({ box, value }) => box.checked && value !== "Look")?.value as Brush) ?? null,
);
for (const field of [width, height, caseNumber]) {
  field.oninput = () => (typedIn = field);
  for (const type of ["change", "blur"]) field.addEventListener(type, () => (typedIn = undefined));
}
problem.onchange = () => board.edit({ convert: problem.value });
width.onchange = height.onchange = () => {
  const resize = size();
  if (resize) board.edit({ resize });
};
caseNumber.onchange = () => {
  if (caseNumber.reportValidity()) store.map.edit({ case: caseNumber.valueAsNumber });
};
const actions: Record<string, () => unknown> = {
  undo: () => undo(board.editor.view),
  redo: () => redo(board.editor.view),
  "make-map": makeMap,
  "open-map": () => board.editor.chooseFile(),
  "link-map": () => copyLink({ tab: "maps", map: store.map.value }),
  "save-input": () => saveMap(board.request, "input"),
  "save-png": () => saveMap({ ...board.request, at: board.moment }, "png"),
  "save-svg": () => saveMap({ ...board.request, at: board.moment }, "svg"),
  "run-on-map": () => {
    const [name, { text }] = [problem.value, board.editor];
    ranOn = board.editor.view.state.doc;
    return run.judge((judging) => judging.judge(name, text, true));
  },
};
Object.entries(actions).forEach(([id, act]) => (element(id).onclick = act));
document.addEventListener("keydown", (event) => {
  // By its place, so that it works while typing in Korean too.
  const act = { KeyZ: event.shiftKey ? redo : undo, KeyY: redo }[event.code];
  // The text's editor has acted already, and a number that is being typed has an undo of its own.
  const isForMap = !element("maps").hidden && !event.defaultPrevented && !typedIn && !document.querySelector(":modal");
  if (!act || !(event.ctrlKey || event.metaKey) || !isForMap) return;
  event.preventDefault();
  act(board.editor.view);
});
board.refresh();
