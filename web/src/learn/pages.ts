// The pages of the Learn tab that are only read: the statements, the mistakes and the solutions.
import type { MistakePage } from "../../core/bound/learn.js";
import { copy } from "../clipboard.ts";
import { button, chooseTab, make } from "../page.ts";
import { problemNamed } from "../viewer.ts";
import { tell } from "../words/lesson.ts";
import { Code } from "./code.ts";
import { pageLink } from "./open.ts";
import { raceView } from "./race.ts";
import { prose, teaching } from "./teaching.ts";

const page = (...parts: HTMLElement[]): HTMLElement => make("div", { className: "reading" }, ...parts);
const judgeOf = (problem: string): string => problemNamed(problem)?.judge ?? problem;

export function problemPage(name: string): HTMLElement {
  const { statements } = teaching;
  const { problem, title, text, sample } = statements.find(({ problem }) => problem === name) ?? statements[0];
  const link = (other: string) =>
    Object.assign(pageLink(`problem/${other}`, judgeOf(other)), { ariaCurrent: other === problem ? "page" : null });
  return page(
    make("nav", { className: "steps", ariaLabel: tell("problems") }, ...statements.map(({ problem }) => link(problem))),
    make("h2", {}, `${title} (${judgeOf(problem)})`),
    make("p", { className: "Faint on-screen" }, tell("aboutJudges")),
    prose(text),
    make("div", { className: "prose on-screen" }, make("p", {}, tell("aboutViewer")), raceView(sample)),
    button(tell("print"), () => print()),
    Object.assign(pageLink("lesson", tell("startLesson")), { className: "onward" }),
  );
}

/** With no id that is known, it lists them all. */
export function mistakePage(id: string): HTMLElement {
  const mistake = teaching.mistakes.find((mistake) => mistake.id === id);
  if (!mistake) return mistakeList();
  const { title, text, input, code, cure } = mistake;
  return page(
    make("h2", {}, title, " ", make("span", { className: "Faint" }, `(${id})`)),
    prose(text),
    raceView(input),
    prose(code),
    make("details", { className: "cure" }, make("summary", {}, tell("showCure")), markedDiffs(prose(cure))),
  );
}

function mistakeList(): HTMLElement {
  const { mistakes } = teaching;
  const item = ({ id, title }: MistakePage) => make("li", {}, pageLink(`mistakes/${id}`, title));
  const section = (title: string) => [
    make("h3", {}, title),
    make("ul", {}, ...mistakes.filter(({ group }) => group === title).map(item)),
  ];
  const groups = [...new Set(mistakes.map(({ group }) => group))];
  return page(make("h2", {}, tell("mistakes")), make("p", {}, tell("aboutMistakes")), ...groups.flatMap(section));
}

function markedDiffs(view: HTMLElement): HTMLElement {
  const toned = (line: string) => make("span", { className: { "-": "Bad", "+": "Good" }[line[0]] ?? "" }, line);
  for (const diff of view.querySelectorAll(".language-diff"))
    diff.replaceChildren(...diff.textContent.split(/^/m).map(toned));
  return view;
}

export function solutionsPage(): HTMLElement {
  const section = (method: "two-pass" | "lockstep") => {
    const code = new Code(method);
    code.tools.append(button(tell("copyCode"), () => copy(code.source)));
    return [make("h3", {}, tell(method)), code.element];
  };
  return page(
    make("h2", {}, tell("yourTurn")),
    make("p", {}, tell("tryFirst")),
    button(tell("toJudge"), () => chooseTab("judge"), "primary"),
    make("p", {}, tell("aboutSolutions")),
    ...section("two-pass"),
    ...section("lockstep"),
  );
}
