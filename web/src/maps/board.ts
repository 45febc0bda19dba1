// The map that is being edited. Its text is the one truth, so undoing a stroke is undoing a change of text.
import { EditorView } from "@codemirror/view";
import { ask } from "../core/index.ts";
import type { Brush, Edit, ErrorReply, MapRequest, Place, Shown } from "../core/types.ts";
import { Editor } from "../editor.ts";
import { element, make } from "../page.ts";
import { problemNamed, type Viewer } from "../viewer.ts";
import { say } from "../words/index.ts";
import type { Work } from "../work/shapes.ts";
import { store } from "../work/store.ts";

/** Twice the largest map of any of the problems. */
const MOST_CHARACTERS = 2_100_000;

/** From a press to its release. It is undone as one. */
export interface Stroke {
  brush: Brush;
  /** Those that the core has not been told of yet. */
  places: Place[];
  hasChangedText?: boolean;
}

function notesView(reply: Shown | ErrorReply): HTMLElement[] {
  if ("error" in reply) {
    // An error may quote its line, with a caret under the place.
    const lines = reply.error.split("\n");
    const isQuote = (line: string): boolean => /^[ \d]* \|/.test(line);
    const quote = lines.filter(isQuote).join("\n");
    const [cause, ...help] = lines.filter((line) => !isQuote(line));
    return [
      make("p", { className: "Bad" }, cause),
      ...(quote ? [make("pre", { tabIndex: 0 }, quote)] : []),
      ...help.map((line) => make("p", {}, line)),
    ];
  }
  const about = problemNamed(reply.problem);
  const isTooMany = about && !about.isCounted && reply.cases > 1;
  const own = isTooMany ? [say("tooManyCases", { judge: about.judge, cases: reply.cases })] : [];
  return [...reply.notes, ...own].map((note) => make("p", {}, note));
}

export class Board {
  readonly viewer = element<Viewer>("map");
  readonly editor = new Editor({
    parent: element("map-text"),
    label: say("mapText"),
    text: store.map.value.text,
    mostCharacters: MOST_CHARACTERS,
    extensions: [EditorView.contentAttributes.of({ "aria-describedby": "map-notes" })],
    edited: (isTyped): void => {
      this.isTyping = isTyped;
      store.map.edit({ text: this.editor.text });
    },
  });
  /** It is null while the text cannot be read. */
  shown: Shown | null = null;
  /** What the viewer and the notes were last made from. */
  private drawn: Work["map"] | undefined;
  private isTyping = false;
  private queue = Promise.resolve();
  private waiting = 0;
  private isRefreshDue = false;

  /** `onSettled` is called whenever all that the user has asked for is shown. */
  constructor(private readonly onSettled: (shown: Shown | null) => void) {
    this.viewer.fetchView = () => this.refresh();
    store.map.addEventListener("change", () => {
      const { value } = store.map;
      this.editor.load(value.text);
      if (value.text !== this.drawn?.text || value.case !== this.drawn.case) this.refresh();
    });
  }

  get request(): MapRequest {
    return { text: this.editor.text, case: store.map.value.case, view: this.viewer.view };
  }

  /** The second or the step that is shown, unless that is the last. */
  get moment(): number | undefined {
    const { valueAsNumber: now, max } = this.viewer.slider;
    return now < Number(max) ? now : undefined;
  }

  refresh(): void {
    if (this.isRefreshDue) return;
    this.isRefreshDue = true;
    this.enqueue(() => void (this.isRefreshDue = false));
  }

  edit(edit: Edit): void {
    this.enqueue(() => edit);
  }

  /** Places that come while the core is busy go to it together, so that it never falls behind. */
  paint(stroke: Stroke, places: Place[]): void {
    if (stroke.places.length === 0)
      this.enqueue(() => ({ paint: { brush: stroke.brush, places: stroke.places.splice(0) } }), stroke);
    stroke.places.push(...places);
  }

  /** Each edit is of the text that the one before it left. */
  private enqueue(takeEdit: () => Edit | undefined, stroke?: Stroke): void {
    this.waiting++;
    this.queue = this.queue
      .then(() => this.apply(takeEdit(), stroke))
      .catch(reportError)
      .then(() => void (--this.waiting === 0 && this.onSettled(this.shown)));
  }

  private async apply(edit: Edit | undefined, stroke?: Stroke): Promise<void> {
    const request = this.request;
    const reply = await ask("show", { ...request, edit });
    // The text, the case or the view may have changed since.
    const now = this.request;
    if (request.text !== now.text || request.case !== now.case || request.view !== now.view) return this.refresh();
    element("map-notes").replaceChildren(...notesView(reply));
    if ("error" in reply) {
      const [line, column] = reply.place ?? [];
      this.editor.mark(line ? [{ line, column, message: reply.error }] : []);
      if (line && column && !this.isTyping) this.editor.reveal(line, column);
      // An edit that is refused leaves a good map as it was.
      if (!edit) [this.shown, this.drawn] = [null, request];
    } else {
      this.editor.mark([]);
      this.drawn = { text: reply.text ?? request.text, case: request.case };
      // CodeMirror joins an event of this name to the one before it.
      const userEvent = stroke?.hasChangedText ? "input.type.compose" : "edit";
      if (reply.text && !this.editor.replace(reply.text, { userEvent })) return this.refresh();
      if (reply.text && stroke) stroke.hasChangedText = true;
      this.show(reply);
    }
    this.viewer.inert = !this.shown;
  }

  private show(shown: Shown): void {
    const [{ viewer }, { scene }, setting] = [this, shown, problemNamed(shown.problem)?.setting];
    const before = viewer.scene?.facts;
    const isAlike =
      viewer.setting === setting &&
      viewer.dataset.view === viewer.view &&
      before?.width === scene.width &&
      before.height === scene.height;
    if (setting && viewer.setting !== setting) viewer.setUp(setting, { view: viewer.view });
    if (isAlike) viewer.update(scene);
    else viewer.show(scene);
    this.shown = shown;
  }
}
