// The place where a judging is followed: its progress, its findings as they come, and how it ended.
import { button, copy, make } from "../page.ts";
import { isBrowserLimit } from "../runtimes/protocol.ts";
import { language, say, type Word } from "../words/index.ts";
import type { Finding, Result } from "../work/shapes.ts";
import { Judging, type Watcher } from "./judging.ts";
import { findingView, partsView } from "./report.ts";
import { solution } from "./solution.ts";

const LIMITS = { stack: "limitStack", memory: "limitMemory", speed: "limitSpeed", feature: "limitFeature" } as const;
const NO_RESULT: Result = { findings: [], conclusion: null, isStale: false };

/** There is one sandbox, so there is one judging at a time. */
let current: Judging | undefined;

export class Console implements Watcher {
  result = structuredClone(NO_RESULT);
  private readonly ofGivenInput = new WeakSet<Finding>();
  private readonly stepText = make("p", { role: "status" });
  private readonly bar = make("progress", {});
  private readonly progress = make("div", { className: "progress-box", hidden: true }, this.stepText, this.bar, button(say("stop"), () => current?.end("stopped")));
  private readonly notes = make("div", { role: "status" });
  private readonly spoken = make("p", { className: "spoken", role: "status" });
  private readonly findings = make("div", {});
  private readonly conclusion = make("div", { className: "conclusion", role: "status" });

  constructor(
    private readonly parent: HTMLElement,
    private readonly hooks: { changed?(): void; openMap?(text: string, number: number): void } = {},
  ) {
    parent.append(this.progress, this.notes, this.spoken, this.findings, this.conclusion);
    solution.addEventListener("change", () => this.outdate());
  }

  show(result = NO_RESULT): void {
    this.result = { ...result, findings: [] };
    [this.notes, this.spoken, this.findings].forEach((part) => part.replaceChildren());
    this.conclusion.replaceChildren(...partsView(result.conclusion?.[language] ?? []));
    result.findings.forEach((finding) => this.found(finding));
    if (result.isStale) this.note("stale");
    this.hooks.changed?.();
  }

  /** The code is no longer what was judged. */
  private outdate(): void {
    if (this.result.isStale) return;
    const hasResult = this.result.findings.length > 0 || this.result.conclusion !== null || !this.progress.hidden;
    this.result.isStale = hasResult;
    if (hasResult) return this.note("stale");
    this.notes.querySelectorAll(".note:not(.consent)").forEach((note) => note.remove());
    this.hooks.changed?.();
  }

  /** `plan` asks the judging for what is wanted, once the program is built. */
  async judge(plan: (judging: Judging) => ReturnType<Judging["judge"]>): Promise<void> {
    current?.end("stopped");
    // The judging that was stopped says so first.
    await new Promise((done) => setTimeout(done));
    const [chosen, text] = [solution.language, solution.editor.text];
    this.show();
    if (!chosen) return this.note(text.trim() ? "noLanguage" : "noCode");
    if (!chosen.runtime) return this.offerCommand("useCommand", { language: chosen.name, file: chosen.file });

    const judging = (current = new Judging({ name: chosen.file, text, language: chosen.name }, this));
    this.parent.classList.add("busy");
    this.step(say("building"));
    this.parent.scrollIntoView({ block: "nearest" });
    try {
      await judging.build(chosen.runtime);
      const ending = await plan(judging);
      if (isBrowserLimit(ending)) throw ending;
      if ("trouble" in ending) return this.notes.append(make("p", { className: "note" }, ending.trouble));
      this.result.conclusion = ending;
      this.conclusion.replaceChildren(...partsView(ending[language]));
      if (chosen.runtime === "clang" && this.result.findings[0]?.verdict === "compile-error") this.offerCommand("otherCompiler");
    } catch (cause) {
      if (cause === "stopped" || cause === "noDownload") this.note(cause);
      else if (isBrowserLimit(cause)) this.offerCommand(LIMITS[cause.limit], { name: cause.name ?? "" });
      else this.offerCommand("broke", { cause: String(cause) });
    } finally {
      judging.end("stopped");
      this.notes.querySelector(".consent")?.remove();
      this.progress.hidden = true;
      this.parent.classList.remove("busy");
      this.hooks.changed?.();
    }
  }

  step(text: string, share?: number): void {
    this.progress.hidden = false;
    if (this.stepText.textContent !== text) this.stepText.textContent = this.bar.ariaLabel = text;
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }

  /** The search finds again what the last counterexample has shown already, perhaps with a smaller input. */
  found(finding: Finding, isOfGivenInput = false): void {
    const size = ({ input }: Finding): number => input?.length ?? 0;
    const isSame = ({ verdict, mistake, line }: Finding) => mistake === finding.mistake && (mistake !== null || (verdict === finding.verdict && line === finding.line));
    const view = () => findingView(finding, () => this.result.isStale, this.hooks.openMap);
    const index = this.result.findings.findIndex((earlier) => this.ofGivenInput.has(earlier) && isSame(earlier));
    if (isOfGivenInput) this.ofGivenInput.add(finding);
    if (index < 0) {
      this.result.findings.push(finding);
      this.spoken.textContent = finding.told[language].title;
      this.findings.append(view());
    } else if (size(finding) < size(this.result.findings[index])) {
      this.result.findings[index] = finding;
      this.findings.children[index].replaceWith(view());
    }
    this.hooks.changed?.();
  }

  async mayDownload(megabytes: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers();
    const agree = button(say("download", { megabytes }), () => resolve(null), "primary");
    const question = make("div", { className: "note consent" }, make("p", {}, say("askToDownload", { megabytes })), agree);
    this.progress.hidden = true;
    this.notes.append(question);
    agree.focus();
    await promise;
    question.remove();
    this.progress.hidden = false;
  }

  note(word: Word, values?: Record<string, string>, ...more: HTMLElement[]): void {
    this.notes.append(make("div", { className: `note ${word}` }, make("p", {}, say(word, values)), ...more));
    this.hooks.changed?.();
  }

  private offerCommand(word: Word, values?: Record<string, string>): void {
    const command = `fire-escape judge ${solution.language?.file} --problem ${solution.problem ?? "auto"}`;
    const row = make("div", { className: "row" }, make("code", {}, command), button(say("copy"), () => copy(command)));
    this.note(word, values, row, make("p", { className: "Faint" }, say("aboutCommand")));
  }
}
