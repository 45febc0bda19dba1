// A finding, as elements. All that it holds is set as text, since it may come from a program or a link.
import { copy, copyLink } from "../clipboard.ts";
import { ask } from "../core/index.ts";
import type { Parts } from "../core/types.ts";
import { Latest } from "../latest.ts";
import { pageLink } from "../learn/open.ts";
import { button, chooseTab, make, saveFile } from "../page.ts";
import { problemNamed, replayView, Viewer } from "../viewer.ts";
import { say } from "../words/index.ts";
import { NO_RESULT } from "../work/shapes.ts";
import { store } from "../work/store.ts";
import { commandView } from "./command.ts";
import type { Finding } from "./describe.ts";
import { solution } from "./solution.ts";

export function partsView(parts: Parts): HTMLElement[] {
  return parts.flatMap<HTMLElement>(([kind, rows]) => {
    if (kind === "command") return commandView();
    const spans = rows.map((row) => row.map(([className, text]) => make("span", { className }, text)));
    if (kind === "lines") return make("pre", { tabIndex: 0 }, ...spans.flatMap((row) => [...row, "\n"]));
    if (kind === "table")
      return make("table", {}, ...spans.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell)))));
    return spans.map((row) => make(kind === "heading" ? "h3" : "p", {}, ...row));
  });
}

/** `openMap` is there if the map is not in the map editor already. */
export function findingView(
  finding: Finding,
  isStale: () => boolean,
  openMap?: (text: string, number: number) => void,
): HTMLElement {
  const { title, cause, evidence, input, line } = finding;
  const actions = make("div", { className: "row" });
  if (line) actions.append(lineButton(line));
  if (input)
    actions.append(
      button(say("copyInput"), () => copy(input)),
      button(say("saveInput"), () => saveFile("input.txt", input)),
    );
  if (input && openMap) actions.append(button(say("openInMaps"), () => openMap(input, finding.case)));
  const view = make(
    "article",
    {},
    make("h2", {}, title),
    make("div", { className: "evidence" }, ...sections(evidence)),
    actions,
  );
  const page = finding.mistake
    ? [pageLink(`mistakes/${encodeURIComponent(finding.mistake)}`, say("aboutMistake"))]
    : [];
  if (cause.length > 0) view.append(make("div", { className: "cause" }, ...partsView(cause), ...page));
  view.append(tracingView(finding));
  if (input && openMap) view.append(raceView(finding, input));
  view.append(linkRow(finding, isStale));
  Object.assign(view.dataset, { verdict: finding.verdict, mistake: finding.mistake ?? "" });
  return view;
}

export function tracingView({ tracing, tracedLine, replay }: Finding): HTMLElement {
  const view = make("div", { className: "tracing" }, ...partsView(tracing), ...replayView(replay));
  if (tracedLine && !replay) view.append(lineButton(tracedLine));
  return view;
}

export function lineButton(line: number): HTMLElement {
  return button(say("showLine", { line }), () => (chooseTab("judge"), solution.editor.goTo(line)));
}

/** Each heading with what follows it, so that short ones can stand side by side. */
function sections(parts: Parts): HTMLElement[] {
  const starts = parts.flatMap(([kind], index) => (index === 0 || kind === "heading" ? [index] : []));
  return starts.map((start, index) => make("div", {}, ...partsView(parts.slice(start, starts[index + 1]))));
}

function raceView(finding: Finding, input: string): HTMLElement {
  const [viewer, view] = [new Viewer(), make("div", { className: "race", hidden: true }, make("h3", {}, finding.why))];
  const showings = new Latest();
  const show = (text: string) =>
    showings.start(async (task) => {
      const shown = await task.wait(ask("show", { text, case: finding.case, view: "race" }));
      const setting = "scene" in shown && problemNamed(shown.problem)?.setting;
      if (!setting) return;
      if (viewer.setting !== setting) viewer.setUp(setting);
      view.hidden = false;
      viewer.show(shown.scene);
    });
  const { twin } = finding;
  if (twin) {
    const box = make("input", { type: "checkbox", onchange: () => show(box.checked ? twin : input) });
    view.append(make("label", {}, box, say("showTwin")));
  }
  view.append(viewer);
  void show(input);
  return view;
}

export function linkRow({ stored, withoutCode }: Finding, isStale: () => boolean): HTMLElement {
  const share = button(say("copyLink"), () => {
    if (!box.checked) {
      return withoutCode && copyLink({ tab: "judge", result: { ...NO_RESULT, findings: [withoutCode] } });
    }
    // The user shares the code in the editor, and not an older one that was judged.
    const { value } = store.solution;
    const result = { ...NO_RESULT, findings: [stored], code: isStale() ? "" : value.code };
    return copyLink({ tab: "judge", solution: value, result });
  });
  // A compiler's message means nothing without the code.
  const allow = () => (share.disabled = !withoutCode && !box.checked);
  const box = make("input", { type: "checkbox", onchange: allow });
  allow();
  return make("div", { className: "row link" }, share, make("label", {}, box, say("withCode")));
}
