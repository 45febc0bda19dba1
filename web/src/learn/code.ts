// A plain solution, folded away until the reader asks for it.
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { make } from "../page.ts";
import { say } from "../words/index.ts";
import { tell } from "../words/lesson.ts";
import { teaching } from "./teaching.ts";

const LANGUAGES: Record<string, { name: string; parser: typeof cppLanguage.parser }> = {
  python: { name: "Python", parser: pythonLanguage.parser },
  cpp: { name: "C++", parser: cppLanguage.parser },
  java: { name: "Java", parser: cppLanguage.parser },
  javascript: { name: "JavaScript", parser: javascriptLanguage.parser },
};
const COMMENT = /^\s*(#|\/\/) /;

/** The reader's last choice holds for the next code too. */
let chosen = "python";

export class Code {
  readonly element: HTMLDetailsElement;
  readonly tools = make("div", { className: "row" });
  private readonly picker = make("select", { onchange: () => ((chosen = this.picker.value), this.load()) });
  private readonly lines = make("ol", { className: "lines", tabIndex: 0, ariaLabel: tell("code") });
  private comment?: number;

  constructor(private readonly method: string) {
    const codes = teaching.solutions.filter((solution) => solution.method === method).map(({ code }) => code);
    this.picker.append(...codes.map((code) => new Option(LANGUAGES[code].name, code, false, code === chosen)));
    this.tools.append(make("label", {}, make("span", {}, say("language")), this.picker));
    const summary = make("summary", {}, tell("showCode"));
    this.element = make("details", { className: "source", ontoggle: () => this.mark(this.comment) }, summary);
    this.element.append(this.tools, this.lines);
    this.load();
  }

  get source(): string {
    const { method, picker } = this;
    return teaching.solutions.find((one) => one.method === method && one.code === picker.value)?.source ?? "";
  }

  /** Marks the line below a comment, and gives that comment's words. Every language has the same comments. */
  mark(comment: number | undefined): string {
    this.comment = comment;
    this.lines.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const comments = [...this.lines.children].filter(({ textContent }) => COMMENT.test(textContent));
    const line = comments[comment ?? -1]?.nextElementSibling as HTMLElement | undefined;
    if (!line) return "";
    line.ariaCurrent = "step";
    // Only the code scrolls, and only as far as it must.
    const [least, most] = [line.offsetTop + 3 * line.offsetHeight - this.lines.clientHeight, line.offsetTop - 80];
    this.lines.scrollTop = Math.min(Math.max(this.lines.scrollTop, least), most);
    return comments[comment ?? -1].textContent.replace(COMMENT, "");
  }

  private load(): void {
    const [source, lines] = [this.source.trimEnd(), [make("li", {})]];
    highlightCode(
      source,
      LANGUAGES[this.picker.value].parser.parse(source),
      classHighlighter,
      (text, className) => lines[lines.length - 1].append(make("span", { className }, text)),
      () => lines.push(make("li", {})),
    );
    // A line that wraps keeps its indent.
    lines.forEach((line) => line.style.setProperty("--indent", String(Math.max(line.textContent.search(/\S/), 0))));
    this.lines.replaceChildren(...lines);
    this.mark(this.comment);
  }
}
