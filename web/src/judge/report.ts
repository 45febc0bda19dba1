// A finding, as elements. All that it holds is set as text, since it may come from a program or a link.
import { ask } from "../core/index.ts";
import { button, copy, copyLink, make, saveFile, showTab } from "../page.ts";
import { problemNamed, Viewer } from "../viewer.ts";
import { language, say } from "../words/index.ts";
import type { Finding, Parts } from "../work/shapes.ts";
import { solution } from "./solution.ts";

export function partsView(parts: Parts): HTMLElement[] {
  return parts.flatMap<HTMLElement>(([kind, rows]) => {
    const spans = rows.map((row) => row.map(([className, text]) => make("span", { className }, text)));
    if (kind === "lines") return make("pre", { tabIndex: 0 }, ...spans.flatMap((row) => [...row, "\n"]));
    if (kind === "table") return make("table", {}, ...spans.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell)))));
    return spans.map((row) => make(kind === "heading" ? "h3" : "p", {}, ...row));
  });
}

/** `openMap` is there if the map is not in the map editor already. */
export function findingView(finding: Finding, isStale: () => boolean, openMap?: (text: string, number: number) => void): HTMLElement {
  const [{ title, cause, evidence }, { input, line }] = [finding.told[language], finding];
  const actions = make("div", { className: "row" });
  if (line) actions.append(button(say("showLine", { line }), () => (showTab("judge"), solution.editor.goTo(line))));
  if (input) actions.append(button(say("copyInput"), () => copy(input)), button(say("saveInput"), () => saveFile("input.txt", input)));
  if (input && openMap) actions.append(button(say("openInMaps"), () => openMap(input, finding.case)));
  const view = make("article", {}, make("h2", {}, title), make("div", { className: "evidence" }, ...sections(evidence)), actions);
  if (cause.length > 0) view.append(make("div", { className: "cause" }, ...partsView(cause)));
  if (input && openMap) view.append(raceView(finding, input));
  view.append(linkRow(finding, isStale));
  Object.assign(view.dataset, { verdict: finding.verdict, mistake: finding.mistake ?? "" });
  return view;
}

/** Each heading with what follows it, so that short ones can stand side by side. */
function sections(parts: Parts): HTMLElement[] {
  const starts = parts.flatMap(([kind], index) => (index === 0 || kind === "heading" ? [index] : []));
  return starts.map((start, index) => make("div", {}, ...partsView(parts.slice(start, starts[index + 1]))));
}

function raceView(finding: Finding, input: string): HTMLElement {
  const [viewer, view] = [new Viewer(), make("div", { className: "race", hidden: true }, make("h3", {}, finding.told[language].why))];
  async function show(text: string): Promise<void> {
    const shown = await ask("show", { text, case: finding.case, view: "race" });
    const setting = "scene" in shown && problemNamed(shown.problem)?.setting;
    if (!setting) return;
    if (viewer.setting !== setting) viewer.setUp(setting);
    view.hidden = false;
    viewer.show(shown.scene);
  }
  const { twin } = finding;
  if (twin) {
    const box = make("input", { type: "checkbox", onchange: () => show(box.checked ? twin : input) });
    view.append(make("label", {}, box, say("showTwin")));
  }
  view.append(viewer);
  void show(input);
  return view;
}

function linkRow(finding: Finding, isStale: () => boolean): HTMLElement {
  const told = finding.toldWithoutCode;
  const share = button(say("copyLink"), () => {
    const shared = box.checked || !told ? finding : { ...finding, told, line: null };
    return copyLink({ tab: "judge", result: { findings: [shared], conclusion: null, isStale: box.checked && isStale() }, ...(box.checked && solution.work) });
  });
  // A compiler's message means nothing without the code.
  const allow = () => (share.disabled = !told && !box.checked);
  const box = make("input", { type: "checkbox", onchange: allow });
  allow();
  return make("div", { className: "row" }, share, make("label", {}, box, say("withCode")));
}
