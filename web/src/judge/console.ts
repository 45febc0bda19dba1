// The place where a judging is followed: its findings as they come, and how it ended.
import { ask } from "../core/index.ts";
import type { Solution } from "../core/types.ts";
import type { Mark } from "../editor.ts";
import { Latest, type Task } from "../latest.ts";
import { make } from "../page.ts";
import { asBrowserLimit, type BrowserLimit } from "../runtimes/protocol.ts";
import { replayView } from "../viewer.ts";
import { say, type Word } from "../words/index.ts";
import { NO_RESULT, type Result } from "../work/shapes.ts";
import { store } from "../work/store.ts";
import { commandView } from "./command.ts";
import { describe, describeConclusion, type Finding } from "./describe.ts";
import { isInterruption, Judging, judgings, type Watcher } from "./judging.ts";
import { Progress } from "./progress.ts";
import { findingView, lineButton, linkRow, partsView, tracingView } from "./report.ts";
import { solution } from "./solution.ts";

/** Asks a judging for what is wanted, once the program is built. */
type Plan = (judging: Judging) => ReturnType<Judging["judge"]>;

interface Hooks {
  /** A judging has started or got further. */
  save?(result: Result): void;
  /** What is shown has changed. */
  changed?(): void;
  openMap?(text: string, number: number): void;
}

export class Console implements Watcher {
  findings: Finding[] = [];
  private result = NO_RESULT;
  /** The line that met a limit of the browser's. */
  private limitMarks: Mark[] = [];
  private readonly showings = new Latest();
  private readonly ofGivenInput = new WeakSet<Finding>();
  private readonly notes = make("div", { role: "status" });
  private readonly progress = new Progress(this.notes, () => judgings.stop());
  private readonly spoken = make("p", { className: "spoken", role: "status" });
  private readonly staleNote = make("div", { className: "note stale" }, make("p", {}, say("stale")));
  private readonly articles = make("div", {});
  private readonly conclusion = make("div", { className: "conclusion", role: "status" });
  private readonly replay = make("div", {});
  /** Where the last finding is shown, if it is. */
  private latest = -1;

  constructor(
    private readonly parent: HTMLElement,
    private readonly hooks: Hooks = {},
  ) {
    parent.append(this.progress.element, this.notes, this.spoken, this.articles, this.conclusion, this.replay);
    store.solution.addEventListener("change", () => {
      if (this.isEmpty) this.clear(this.result);
      this.changed();
    });
  }

  get isBusy(): boolean {
    return this.parent.matches(".busy");
  }

  /** Whether the code in the editor is no longer what was judged. */
  get isStale(): boolean {
    return !this.isEmpty && this.result.code !== null && this.result.code !== store.solution.value.code;
  }

  /** The lines of the judged code that what is shown speaks of. */
  get marks(): Mark[] {
    const marksOf = ({ line, tracedLine, summary }: Finding) =>
      [line, tracedLine].flatMap((line) => (line ? [{ line, message: summary }] : []));
    return [...this.findings.flatMap(marksOf), ...this.limitMarks];
  }

  private get isEmpty(): boolean {
    return this.result.findings.length === 0 && this.result.conclusion === null && !this.isBusy;
  }

  /** Shows a result that was stored, unless it is shown already or a judging is under way here. */
  async show(result: Result): Promise<void> {
    if (this.isBusy || result.findings === this.result.findings) return;
    this.clear(result);
    await this.showings.start(async (task) => {
      const findings = await task.wait(Promise.all(result.findings.map(describe)));
      const conclusion = result.conclusion ? await task.wait(describeConclusion(result.conclusion)) : [];
      findings.forEach((finding) => finding && this.append(finding));
      this.conclusion.replaceChildren(...partsView(conclusion ?? []));
      if (result.isUnfinished) this.note("unfinished");
      if (findings.includes(null) || !conclusion) this.note("damaged");
      this.changed();
    });
  }

  clear(result = NO_RESULT): void {
    void this.showings.stop();
    [this.result, this.findings, this.limitMarks] = [result, [], []];
    [this.notes, this.spoken, this.articles, this.conclusion, this.replay].forEach((part) => part.replaceChildren());
  }

  /** Resolves once any judging that was under way here has said that it stopped. */
  async stop(): Promise<void> {
    if (this.isBusy) await judgings.stop();
  }

  judge(plan: Plan): Promise<unknown> {
    return judgings.start(async (task) => {
      const judging = new Judging(task, this.progress, this);
      this.parent.classList.add("busy");
      this.clear();
      this.save({ findings: [] });
      this.changed();
      this.progress.step(say("building"));
      this.parent.scrollIntoView({ block: "nearest" });
      try {
        const judged = await this.getReady(judging);
        if (judged) await this.conclude(task, judging, judged, plan);
      } catch (cause) {
        if (isInterruption(cause)) this.note(cause);
        else await this.tellOfLimit(asBrowserLimit(cause));
      } finally {
        judging.close();
        this.progress.end();
        this.parent.classList.remove("busy");
        this.changed();
      }
    });
  }

  /** Gives the solution, if it can run here. The user may edit during a download, so the code is read after it. */
  private async getReady(judging: Judging): Promise<Solution | void> {
    for (;;) {
      const [chosen, text] = [solution.language, solution.editor.text];
      if (!text.trim()) return this.note("noCode");
      if (!chosen) return this.note("noLanguage");
      const { name, file, runtime } = chosen;
      if (!runtime) return this.tellOfLimit({ limit: "language", name });
      if (judging.isReadyFor(runtime)) return { name: file, text, language: name };
      await judging.getReadyFor(runtime, name);
    }
  }

  private async conclude(task: Task, judging: Judging, judged: Solution, plan: Plan): Promise<void> {
    this.save({ code: store.solution.value.code, isUnfinished: true });
    await judging.build(judged);
    const ending = await plan(judging);
    if ("limit" in ending) throw ending;
    if ("error" in ending) return this.notes.append(make("p", { className: "note" }, ending.error));
    const { conclusion, run } = ending;
    const parts = (await task.wait(describeConclusion(conclusion))) ?? [];
    this.save({ conclusion, isUnfinished: false });
    this.conclusion.replaceChildren(...partsView([...parts, ...(run?.output ?? [])]));
    this.replay.replaceChildren(...replayView(run?.replay));
  }

  private async tellOfLimit(limit: BrowserLimit): Promise<void> {
    const [message, line] = [await ask("limit", limit), this.isStale ? undefined : limit.line];
    this.limitMarks = line ? [{ line, message }] : [];
    this.addNote(`limit-${limit.limit}`, message, ...commandView(), ...(line ? [lineButton(line)] : []));
  }

  /** The search finds again what the last counterexample has shown already, perhaps with a smaller input. */
  found(finding: Finding, isOfGivenInput: boolean): void {
    const size = ({ input }: Finding): number => input?.length ?? 0;
    const isSame = ({ verdict, mistake, line }: Finding) =>
      mistake === finding.mistake && (mistake !== null || (verdict === finding.verdict && line === finding.line));
    const index = this.findings.findIndex((earlier) => this.ofGivenInput.has(earlier) && isSame(earlier));
    if (isOfGivenInput) this.ofGivenInput.add(finding);
    const isSmaller = index >= 0 && size(finding) < size(this.findings[index]);
    this.latest = index < 0 ? this.findings.length : isSmaller ? index : -1;
    if (index < 0) this.append(finding);
    else if (isSmaller) this.articles.children[index].replaceWith(this.view(finding));
    this.keep(finding);
  }

  traced(finding: Finding): void {
    if (this.ofGivenInput.has(this.findings[this.latest])) this.ofGivenInput.add(finding);
    // The user may be reading the rest already, so that stays as it is.
    const article = this.articles.children[this.latest];
    article?.querySelector(".tracing")?.replaceWith(tracingView(finding));
    article?.querySelector(".link")?.replaceWith(linkRow(finding, () => this.isStale));
    this.keep(finding);
  }

  private keep(finding: Finding): void {
    if (this.latest >= 0) this.findings[this.latest] = finding;
    this.save({ findings: this.findings.map(({ stored }) => stored) });
    this.changed();
  }

  note(word: Word): void {
    this.addNote(word, say(word));
  }

  private addNote(kind: string, text: string, ...more: HTMLElement[]): void {
    this.notes.append(make("div", { className: `note ${kind}` }, make("p", {}, text), ...more));
    this.changed();
  }

  private view(finding: Finding): HTMLElement {
    return findingView(finding, () => this.isStale, this.hooks.openMap);
  }

  private append(finding: Finding): void {
    this.findings.push(finding);
    this.spoken.textContent = finding.title;
    this.articles.append(this.view(finding));
  }

  private save(change: Partial<Result>): void {
    this.result = { ...this.result, ...change };
    this.hooks.save?.(this.result);
  }

  private changed(): void {
    if (!this.isStale) this.staleNote.remove();
    else if (!this.staleNote.isConnected) this.notes.append(this.staleNote);
    this.hooks.changed?.();
  }
}
