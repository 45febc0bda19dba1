// How far a judging has got, and the question that it may have to wait on.
import { button, make } from "../page.ts";
import { say } from "../words/index.ts";

export class Progress {
  readonly element = make("div", { className: "progress-box", hidden: true });
  private readonly stepText = make("p", { role: "status" });
  private readonly bar = make("progress", {});
  private question?: HTMLElement;
  /** What is being judged, where that is not plain. */
  subject = "";

  /** A question is put among the `notes`. */
  constructor(
    private readonly notes: HTMLElement,
    stop: () => unknown,
  ) {
    this.element.append(this.stepText, this.bar, button(say("stop"), stop));
  }

  /** With no `share`, how far along it is is not known. */
  step(step: string, share?: number): void {
    const text = this.subject ? `${this.subject} · ${step}` : step;
    this.element.hidden = false;
    if (this.stepText.textContent !== text) this.stepText.textContent = this.bar.ariaLabel = text;
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }

  /** Resolves once the user agrees, or fails with "declined". */
  async mayDownload(megabytes: number): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers();
    const agree = button(say("download", { megabytes }), () => resolve(null), "primary");
    const decline = button(say("notNow"), () => reject("declined"));
    const words = make("p", {}, say("askToDownload", { megabytes }));
    this.question = make(
      "div",
      { className: "note consent" },
      words,
      make("div", { className: "row" }, agree, decline),
    );
    this.element.hidden = true;
    this.notes.append(this.question);
    agree.focus();
    await promise.finally(() => this.question?.remove());
    this.element.hidden = false;
  }

  end(): void {
    this.question?.remove();
    this.element.hidden = true;
  }
}
