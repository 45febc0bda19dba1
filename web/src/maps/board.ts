// The map that is being edited. Its text is the one truth, so undoing a stroke is undoing a change of text.
import { EditorView } from "@codemirror/view";
import hall from "../../../docs/examples/hall.in?text" with { type: "text" };
import { ask } from "../core/index.ts";
import type { Brush, Edit, MapRequest, Place, Shown } from "../core/types.ts";
import { Editor } from "../editor.ts";
import { element, keep, make } from "../page.ts";
import { problemNamed, type Viewer } from "../viewer.ts";
import { say } from "../words/index.ts";
import { load } from "../work/store.ts";

/** Twice the largest map of any of the problems. */
const MOST_CHARACTERS = 2_100_000;

/** From a press to its release. It is undone as one. */
export interface Stroke {
  brush: Brush;
  /** Those that the core has not been told of yet. */
  places: Place[];
  hasChangedText?: boolean;
}

export class Board {
  readonly viewer = element<Viewer>("map");
  readonly editor = new Editor({
    parent: element("map-text"),
    label: say("mapText"),
    text: load("map")?.text ?? hall,
    mostCharacters: MOST_CHARACTERS,
    extensions: [EditorView.contentAttributes.of({ "aria-describedby": "map-notes" })],
    changed: () => this.editor.text === this.shownText || this.refresh(),
  });
  case = load("map")?.case ?? 1;
  /** It is null while the text cannot be read. */
  shown: Shown | null = null;
  private shownText = "";
  private queue = Promise.resolve();
  private isRefreshDue = false;

  constructor(private readonly onShown: (shown: Shown | null) => void) {
    this.viewer.fetchView = () => this.refresh();
  }

  get request(): MapRequest {
    return { text: this.editor.text, case: this.case, view: this.viewer.view };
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
    if (stroke.places.length === 0) this.enqueue(() => ({ paint: { brush: stroke.brush, places: stroke.places.splice(0) } }), stroke);
    stroke.places.push(...places);
  }

  /** Each edit is of the text that the one before it left. */
  private enqueue(takeEdit: () => Edit | undefined, stroke?: Stroke): void {
    this.queue = this.queue.then(() => this.apply(takeEdit(), stroke)).catch(reportError);
  }

  private async apply(edit: Edit | undefined, stroke?: Stroke): Promise<void> {
    const request = this.request;
    const reply = await ask("show", { ...request, edit });
    // The user has typed since, or chosen another view.
    if (request.text !== this.editor.text || request.view !== this.viewer.view) return this.refresh();
    const notes = "trouble" in reply ? [make("p", { className: "Bad" }, reply.trouble)] : reply.notes.map((note) => make("p", {}, note));
    element("map-notes").replaceChildren(...notes);
    if ("trouble" in reply) {
      this.editor.mark(reply.place ? [{ line: reply.place[0], column: reply.place[1], message: reply.trouble }] : []);
      // An edit that is refused leaves a good map as it was.
      if (!edit) [this.shown, this.shownText] = [null, request.text];
    } else {
      this.editor.mark([]);
      this.shownText = reply.text ?? request.text;
      // CodeMirror joins an event of this name to the one before it.
      if (reply.text) this.editor.replace(reply.text, { userEvent: stroke?.hasChangedText ? "input.type.compose" : "edit" });
      if (reply.text && stroke) stroke.hasChangedText = true;
      this.show(reply);
    }
    this.viewer.inert = !this.shown;
    this.onShown(this.shown);
    keep({ map: { text: this.shownText, case: this.case } });
  }

  private show(shown: Shown): void {
    const [{ viewer }, { scene }, setting] = [this, shown, problemNamed(shown.problem)?.setting];
    const before = viewer.scene?.facts;
    const isAlike = viewer.setting === setting && viewer.dataset.view === viewer.view && before?.width === scene.width && before.height === scene.height;
    if (setting && viewer.setting !== setting) viewer.setUp(setting, { view: viewer.view });
    if (isAlike) viewer.update(scene);
    else viewer.show(scene);
    [this.shown, this.case] = [shown, scene.number];
  }
}
