// A plain solution, folded away until the reader asks for it.
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { make } from "../page.ts";
import { say } from "../words/index.ts";
import { tell } from "../words/lesson.ts";
import { glossary } from "./glossary.ts";
import type { Moment } from "./searches.ts";
import { teaching } from "./teaching.ts";

const LANGUAGES: Record<string, { name: string; parser: typeof cppLanguage.parser }> = {
  python: { name: "Python", parser: pythonLanguage.parser },
  cpp: { name: "C++", parser: cppLanguage.parser },
  java: { name: "Java", parser: cppLanguage.parser },
  javascript: { name: "JavaScript", parser: javascriptLanguage.parser },
};
const COMMENT = /^\s*(#|\/\/) /;
/** In `two-pass`, the function that follows the fire's. */
const PERSONS_SEARCH = /^.*escape_?time/im;

type Step = Pick<Moment, "comment" | "isRefused">;

/** The reader's last choice holds for the next code too. */
let chosen = "python";

export class Code {
  readonly element: HTMLDetailsElement;
  readonly tools = make("div", { className: "row" });
  private readonly picker = make("select", { onchange: () => ((chosen = this.picker.value), this.load()) });
  private readonly lines = make("ol", { className: "lines", tabIndex: 0, ariaLabel: tell("code") });
  private readonly glossary = make("ul", { className: "glossary" });
  private step: Step = {};

  constructor(
    private readonly method: string,
    private readonly isOfFire = false,
  ) {
    const codes = teaching.solutions.filter((solution) => solution.method === method).map(({ code }) => code);
    this.picker.append(...codes.map((code) => new Option(LANGUAGES[code].name, code, false, code === chosen)));
    this.tools.append(make("label", {}, make("span", {}, say("language")), this.picker));
    const summary = make("summary", {}, tell("showCode"));
    this.element = make("details", { className: "source", ontoggle: () => this.mark(this.step) }, summary);
    // The fire's code is the first that the reader meets.
    const help = make("details", { open: isOfFire }, make("summary", {}, tell("glossary")), this.glossary);
    this.element.append(this.tools, this.lines, help);
    this.load();
  }

  get source(): string {
    const { method, picker } = this;
    return teaching.solutions.find((one) => one.method === method && one.code === picker.value)?.source ?? "";
  }

  /** Marks the line of a step, and gives its comment's words. Every language has the same comments. */
  mark(step: Step): string {
    this.step = step;
    this.lines.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const comment = [...this.lines.children].filter(({ textContent }) => COMMENT.test(textContent))[step.comment ?? -1];
    if (!comment) return "";
    const line = (step.isRefused ? comment.previousElementSibling : comment.nextElementSibling) as HTMLElement;
    line.ariaCurrent = "step";
    // Only the code scrolls, and only as far as it must.
    const [least, most] = [line.offsetTop + 3 * line.offsetHeight - this.lines.clientHeight, line.offsetTop - 80];
    this.lines.scrollTop = Math.min(Math.max(this.lines.scrollTop, least), most);
    return comment.textContent.replace(COMMENT, "");
  }

  private load(): void {
    const source = (this.isOfFire ? this.source.split(PERSONS_SEARCH)[0] : this.source).trimEnd();
    const lines = [make("li", {})];
    highlightCode(
      source,
      LANGUAGES[this.picker.value].parser.parse(source),
      classHighlighter,
      (text, className) => lines[lines.length - 1].append(make("span", { className }, text)),
      () => lines.push(make("li", {})),
    );
    // A line that wraps keeps its indent.
    lines.forEach((line) => line.style.setProperty("--indent", String(Math.max(line.textContent.search(/\S/), 0))));
    // The first comment speaks of the whole program.
    lines[0].hidden = this.isOfFire;
    this.lines.replaceChildren(...lines);
    this.glossary.replaceChildren(...glossary(source));
    this.mark(this.step);
  }
}
