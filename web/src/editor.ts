// A CodeMirror editor that takes files in any encoding, and marks what is wrong.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type TransactionSpec } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { core } from "./core/index.ts";
import { make, notify } from "./page.ts";

interface Options {
  parent: HTMLElement;
  label: string;
  text: string;
  mostCharacters: number;
  extensions: Extension[];
  changed(): void;
  opened?(name: string): void;
}

export interface Mark {
  line: number;
  /** With none, the whole line is marked. */
  column?: number;
  message: string;
}

/** No encoding needs more. */
const MOST_BYTES_A_CHARACTER = 4;

export class Editor {
  readonly view: EditorView;

  constructor(private readonly options: Options) {
    const extensions = [
      options.extensions,
      lineNumbers(),
      history(),
      drawSelection(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && options.changed()),
      EditorState.transactionFilter.of((change) => (change.docChanged && !this.takes(change.newDoc.length) ? [] : change)),
      // The page opens a dropped file, wherever it falls.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    this.view = new EditorView({ parent: options.parent, doc: options.text, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Changes only the stretch that differs, so that the view keeps still and the history stays small. */
  replace(given: string, how: TransactionSpec = { userEvent: "replace" }): void {
    const [old, text] = [this.text, given.replace(/\r\n?/g, "\n")];
    const shorter = Math.min(old.length, text.length);
    let [before, after] = [0, 0];
    while (before < shorter && old[before] === text[before]) before++;
    while (before + after < shorter && old[old.length - after - 1] === text[text.length - after - 1]) after++;
    this.view.dispatch({ changes: { from: before, to: old.length - after, insert: text.slice(before, text.length - after) }, ...how });
  }

  chooseFile(): void {
    const input = make("input", { type: "file", onchange: () => input.files?.[0] && this.open(input.files[0]) });
    input.click();
  }

  async open(file: File): Promise<void> {
    if (!this.takes(file.size / MOST_BYTES_A_CHARACTER)) return;
    const text = await file.arrayBuffer().then((bytes) => core.service.decode(new Uint8Array(bytes)), () => "\0");
    if (text.includes("\0")) return notify("notText", { name: file.name });
    if (!this.takes(text.length)) return;
    this.replace(text);
    this.options.opened?.(file.name);
  }

  mark(marks: Mark[]): void {
    const { state } = this.view;
    if (marks.length === 0 && diagnosticCount(state) === 0) return;
    const diagnostic = ({ line, column, message }: Mark): Diagnostic => {
      const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
      const start = from + (column ? [...text].slice(0, column - 1).join("").length : text.length - text.trimStart().length);
      return { from: start, to: column ? Math.min(start + 1, to) : to, severity: "error", message };
    };
    this.view.dispatch(setDiagnostics(state, marks.map(diagnostic)));
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  private takes(characters: number): boolean {
    const most = this.options.mostCharacters;
    if (characters > most) notify("tooLong", { most: most.toLocaleString("en") });
    return characters <= most;
  }
}
