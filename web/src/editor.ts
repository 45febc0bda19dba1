// A CodeMirror editor that takes files in any encoding, and marks what is wrong.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import type { ChangeSet, Extension, TransactionSpec } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { decode } from "./core/index.ts";
import { Latest } from "./latest.ts";
import { make, notify } from "./page.ts";

interface Options {
  parent: HTMLElement;
  label: string;
  text: string;
  mostCharacters: number;
  extensions: Extension[];
  /** The user has changed the text: by typing at the cursor, or else all at once. */
  edited(isTyped: boolean): void;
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

/** Marks a change that is not the user's edit. */
const loaded = Annotation.define<true>();

export class Editor {
  readonly view: EditorView;
  private readonly history = new Compartment();
  private readonly openings = new Latest();

  constructor(private readonly options: Options) {
    const extensions = [
      options.extensions,
      lineNumbers(),
      this.history.of(history()),
      drawSelection(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions }) => {
        const edit = transactions.find((change) => change.docChanged && !change.annotation(loaded));
        if (edit) options.edited(edit.isUserEvent("input.type") || edit.isUserEvent("delete"));
      }),
      EditorState.transactionFilter.of((change) =>
        change.docChanged && !this.takes(change.newDoc.length) ? [] : change,
      ),
      // An undo from a button must not scroll the page to the text.
      EditorView.scrollHandler.of((view) => !view.hasFocus),
      // The page opens a dropped file, wherever it falls.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    this.view = new EditorView({ parent: options.parent, doc: options.text, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Edits the text for the user. Gives false if the new text is refused as too long. */
  replace(text: string, how: TransactionSpec = { userEvent: "replace" }): boolean {
    const changes = this.changesTo(text);
    const isTaken = this.takes(changes.newLength);
    if (isTaken) this.view.dispatch({ changes, ...how });
    return isTaken;
  }

  /** Shows a text from another tab, a link or another version. Undo must not mix it with the text before. */
  load(text: string): void {
    const changes = this.changesTo(text);
    if (changes.empty) return;
    this.view.dispatch({ changes, annotations: loaded.of(true), filter: false, effects: this.history.reconfigure([]) });
    this.view.dispatch({ effects: this.history.reconfigure(history()) });
    this.mark([]);
  }

  chooseFile(): void {
    const input = make("input", { type: "file", onchange: () => input.files?.[0] && this.open(input.files[0]) });
    input.click();
  }

  open(file: File): void {
    if (!this.takes(file.size / MOST_BYTES_A_CHARACTER)) return;
    void this.openings.start(async (task) => {
      const reading = file.arrayBuffer().then(
        (bytes) => decode(new Uint8Array(bytes)),
        () => "\0",
      );
      const text = await task.wait(reading);
      if (text.includes("\0")) return notify("notText", { name: file.name });
      if (this.replace(text)) this.options.opened?.(file.name);
    });
  }

  mark(marks: Mark[]): void {
    const { state } = this.view;
    if (marks.length === 0 && diagnosticCount(state) === 0) return;
    const diagnostic = ({ line, column, message }: Mark): Diagnostic => {
      const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
      const start =
        from + (column ? [...text].slice(0, column - 1).join("").length : text.length - text.trimStart().length);
      return { from: start, to: column ? Math.min(start + 1, to) : to, severity: "error", message };
    };
    this.view.dispatch(setDiagnostics(state, marks.map(diagnostic)));
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.view.focus();
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  /** Scrolls the text, and not the page, to a place in it. The cursor stays where it is. */
  reveal(line: number, column: number): void {
    const { view } = this;
    const { top } = view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from);
    const { clientWidth, clientHeight } = view.scrollDOM;
    view.scrollDOM.scrollTo(column * view.defaultCharacterWidth - clientWidth / 2, top - clientHeight / 2);
  }

  /** Only the stretch that differs, so that the view keeps still and the history stays small. */
  private changesTo(given: string): ChangeSet {
    const [old, text] = [this.text, given.replace(/\r\n?/g, "\n")];
    if (old === text) return this.view.state.changes();
    const shorter = Math.min(old.length, text.length);
    let [before, after] = [0, 0];
    while (before < shorter && old[before] === text[before]) before++;
    while (before + after < shorter && old[old.length - after - 1] === text[text.length - after - 1]) after++;
    const insert = text.slice(before, text.length - after);
    return this.view.state.changes({ from: before, to: old.length - after, insert });
  }

  private takes(characters: number): boolean {
    const most = this.options.mostCharacters;
    if (characters > most) notify("tooLong", { most: most.toLocaleString("en") });
    return characters <= most;
  }
}
