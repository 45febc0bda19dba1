// The code in the editor, with its language and its problem.
import { indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { keymap, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { ask } from "../core/index.ts";
import { Editor } from "../editor.ts";
import { Latest, type Task } from "../latest.ts";
import { element } from "../page.ts";
import { problemNamed, problemOptions } from "../viewer.ts";
import { say } from "../words/index.ts";
import { store } from "../work/store.ts";
import { type Language, languageOf, LANGUAGES } from "./languages.ts";

/** BOJ takes no more. */
const MOST_CHARACTERS = 524_288;

class Solution {
  private readonly colours = new Compartment();
  private readonly recognitions = new Latest();
  private readonly pickers = {
    language: element<HTMLSelectElement>("language"),
    problem: element<HTMLSelectElement>("problem"),
  };
  readonly editor = new Editor({
    parent: element("code"),
    label: say("code"),
    text: store.solution.value.code,
    mostCharacters: MOST_CHARACTERS,
    extensions: [
      keymap.of([indentWithTab, { key: "Mod-Enter", run: () => (element("start").click(), true) }]),
      [placeholder(say("codePlaceholder")), indentUnit.of("    "), indentOnInput(), bracketMatching(), lintGutter()],
      [this.colours.of([]), syntaxHighlighting(classHighlighter)],
    ],
    edited: (): void => store.solution.edit({ code: this.editor.text }),
    opened: () => this.forgetChoices(),
  });

  constructor() {
    this.pickers.language.append(new Option("", ""), ...LANGUAGES.map(({ name }) => new Option(name)));
    this.pickers.problem.append(new Option("", ""), ...problemOptions());
    for (const key of ["language", "problem"] as const) {
      this.pickers[key].onchange = () => store.solution.edit({ [key]: this.pickers[key].value });
    }
    store.solution.addEventListener("change", () => this.show());
    this.show();
  }

  get language(): Language | undefined {
    return LANGUAGES.find(({ name }) => name === this.pickers.language.value) ?? languageOf(this.editor.text);
  }

  /** What the user has chosen, if anything. */
  get problem(): string | null {
    return this.pickers.problem.value || null;
  }

  /** For new code, whose language and problem are to be recognised. */
  forgetChoices(): void {
    store.solution.edit({ language: "", problem: "" });
  }

  /** Those that the code looks written for. Only running it tells two such apart. */
  async likelyProblems(): Promise<string[]> {
    return (await ask("recognise", { name: "", text: this.editor.text, language: "" })).problems;
  }

  private show(): void {
    const { value } = store.solution;
    this.editor.load(value.code);
    for (const key of ["language", "problem"] as const) {
      const picker = this.pickers[key];
      picker.selectedIndex = Math.max(
        [...picker.options].findIndex((option) => option.value === value[key]),
        0,
      );
    }
    void this.recognitions.start((task) => this.recognise(task));
  }

  private async recognise(task: Task): Promise<void> {
    const automatic = (name?: string) => (name ? say("recognised", { name }) : say("automatic"));
    const problems = await task.wait(this.likelyProblems());
    this.pickers.problem.options[0].text = automatic(problems.map((name) => problemNamed(name)?.judge).join(" / "));
    this.pickers.language.options[0].text = automatic(languageOf(this.editor.text)?.name);
    const [{ view }, colours] = [this.editor, this.language?.colours ?? []];
    if (this.colours.get(view.state) !== colours) view.dispatch({ effects: this.colours.reconfigure(colours) });
  }
}

export const solution = new Solution();
