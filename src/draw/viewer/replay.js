// The viewer, replaying a program's run: its fire and person beside the true ones, and its code.
import { ALL_LAYERS, FLOOR, Frame, REACH } from "./frame.js";
import { Panel, make, withRoomFor } from "./panel.js";
import { NEVER, Scene, WALL, phrase } from "./scene.js";
import { RaceViewer } from "./viewer.js";
/** @import { SceneData, Setting } from "./scene.js" */

/**
 * `replay.rs` says what each field holds.
 * @typedef {{
 *   line: number, cell: number | null, sentence: string,
 *   isFire: boolean | null, enters: number | null, isTake: boolean, truth: [number, number],
 * }} StepData
 * @typedef {{
 *   scene: SceneData, source: string[], steps: StepData[],
 *   wrong: {step: number, sentence: string, line: number | null, cell: number | null} | null, isCutShort: boolean,
 * }} ReplayData
 */

/** The pixels of code that stay in sight above and below the current line. */
const CONTEXT = 40;

/** The seconds at which the fire and the person are in each cell, and the cell that is in question. */
class TimesFrame extends Frame {
  /**
   * @param {Scene} scene
   * @param {Int32Array[]} times
   * @param {number} person
   * @param {number | null} cell
   */
  constructor(scene, [fireTimes, personTimes], person, cell) {
    super(scene, 0, ALL_LAYERS);
    this.fireTimes = fireTimes;
    this.personTimes = personTimes;
    this.cell = cell;
    this.trail = Int32Array.of(person);
    this.focus = cell ?? person;
    this.isCaught = this.showsVerdicts = false;
    this.stepOff = /** @type {number | null} */ (null);
  }

  /** @param {number} cell */
  fire(cell) {
    return this.fireTimes[cell];
  }

  /** @param {number} cell */
  ground(cell) {
    if (this.personTimes[cell] >= 0) return REACH;
    if (this.fireTimes[cell] >= 0) return Math.min(this.fireTimes[cell], this.scene.facts.latest);
    return this.scene.ignites[cell] === WALL ? WALL : FLOOR;
  }

  /** @param {number} cell */
  count(cell) {
    return cell === this.trail[0] ? NEVER : this.personTimes[cell];
  }

  /** @param {number} cell */
  isFront(cell) {
    return cell === this.cell;
  }
}

class ReplayPanel extends Panel {
  /**
   * @param {Scene} scene
   * @param {ReplayViewer} viewer
   * @param {string} title
   * @param {(now: number) => Frame} frameAt
   */
  constructor(scene, viewer, title, frameAt) {
    super(scene, null, viewer, []);
    this.viewer = viewer;
    this.frameAt = frameAt;
    this.canvas.ariaLabel = title;
    this.element.prepend(make("strong", {}, title));
  }

  get end() {
    return this.viewer.steps.length;
  }

  /** @param {number} time */
  goTo(time) {
    this.frame = this.frameAt(time);
  }
}

/** Its time is the number of steps that have been taken. */
export class ReplayViewer extends RaceViewer {
  /** @type {StepData[]} */
  steps = [];
  /** @type {ReplayData["wrong"]} */
  wrong = null;
  isCutShort = false;

  stepText = make("p", { className: "step", ariaLive: "polite" });
  code = make("ol", { className: "code", tabIndex: 0 });
  touches = make("ol", { className: "touches" });

  /**
   * @param {Setting} setting
   * @param {ReplayData} replay
   */
  replay(setting, { scene: facts, source, steps, wrong, isCutShort }) {
    const { words } = setting;
    Object.assign(this, { steps, wrong, isCutShort });
    this.setUp(setting, { view: "replay" });
    const scene = (this.scene = new Scene(facts, setting));
    this.dataset.view = this.view;
    this.code.ariaLabel = words.code;
    this.code.replaceChildren(...source.map((text, index) => make("li", { value: index + 1 }, text)));
    this.cellText.textContent = words.pointAtTouches;
    this.viewPicker.replaceWith(
      ...(wrong
        ? [make("button", { className: "wrong", onclick: () => this.showWrongStep() }, words.toWrongStep)]
        : []),
    );
    this.stage.after(withRoomFor(this.stepText, this.longestTexts()));
    this.cellText.before(this.code);
    this.cellText.after(this.touches);

    this.panels = [
      new ReplayPanel(scene, this, words.yourRun, (now) => this.ownFrame(scene, now)),
      new ReplayPanel(scene, this, words.trueRun, (now) => this.trueFrame(scene, now)),
    ];
    this.stage.replaceChildren(...this.panels.map(({ element }) => element));
    this.fitControls(scene);
    this.showWrongStep();
    // It may not be in sight yet, and until then its code cannot scroll.
    new ResizeObserver(() => this.scrollToLine()).observe(this.code);
  }

  showWrongStep() {
    this.stopAt(this.wrong ? this.wrong.step + 1 : 0);
  }

  /**
   * The fire and the person as the program has made them so far.
   * @param {Scene} scene
   * @param {number} now
   */
  ownFrame(scene, now) {
    const times = [0, 1].map(() => new Int32Array(scene.ignites.length).fill(NEVER));
    for (const { cell, isFire, enters } of this.steps.slice(0, now)) {
      if (cell === null) continue;
      const own = times[isFire ? 0 : 1];
      if (enters !== null && (own[cell] === NEVER || enters < own[cell])) own[cell] = enters;
    }
    return new TimesFrame(scene, times, this.personAt(scene, now), this.cellAt(now));
  }

  /**
   * @param {Scene} scene
   * @param {number} now
   */
  trueFrame(scene, now) {
    const seconds = this.steps[now - 1]?.truth ?? [0, 0];
    const times = [scene.ignites, scene.reached].map((all, role) =>
      all.map((second) => (second >= 0 && second <= seconds[role] ? second : NEVER)),
    );
    const person = this.personAt(scene, now);
    return new TimesFrame(scene, times, times[1][person] === NEVER ? scene.trail[0] : person, this.cellAt(now));
  }

  /**
   * The cell that the person's search last went on from.
   * @param {Scene} scene
   * @param {number} now
   */
  personAt(scene, now) {
    const takes = this.steps.slice(0, now).filter(({ cell, isFire, isTake }) => isTake && !isFire && cell !== null);
    return takes.pop()?.cell ?? scene.trail[0];
  }

  /** @param {number} now */
  cellAt(now) {
    return (this.wrongAt(now) ?? this.steps[now - 1])?.cell ?? null;
  }

  /** @param {number} now */
  wrongAt(now) {
    return this.wrong?.step === now - 1 ? this.wrong : null;
  }

  /**
   * What is said of a step, as an element for each line.
   * @param {number} now
   */
  linesAt(now) {
    const { words = {}, danger = "" } = this.setting ?? {};
    const [step, wrong] = [this.steps[now - 1], this.wrongAt(now)];
    if (!step) return [make("span", {}, words.beforeSteps)];

    const who = step.isFire === null ? "" : ` · ${step.isFire ? danger : words.person}`;
    const title = make("strong", {}, phrase(words.line, { line: step.line }) + who);
    const lines = !wrong || wrong.line === step.line ? [make("span", {}, title, " ", step.sentence)] : [];
    if (wrong) lines.push(make("span", { className: "wrong" }, wrong.sentence));
    else if (this.isCutShort && now === this.steps.length) lines.push(make("span", {}, words.stepsCut));
    return lines;
  }

  /** Those of the wordiest step, and of the times at which something more is said. */
  longestTexts() {
    const lengths = this.steps.map(({ sentence }) => sentence.length);
    const wordiest = lengths.indexOf(lengths.reduce((one, other) => Math.max(one, other), 0));
    const linesOf = (/** @type {number} */ now) => this.linesAt(now).map((line) => line.textContent);
    return [0, wordiest + 1, (this.wrong?.step ?? 0) + 1, this.steps.length].map((now) => linesOf(now).join("\n"));
  }

  /** @param {number} time */
  showTime(time) {
    super.showTime(time);
    const now = Math.floor(this.time);
    const wrong = this.wrongAt(now);
    this.code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.classList.toggle("at-wrong-step", wrong !== null);
    this.stepText.replaceChildren(...this.linesAt(now));
    const line = (wrong ?? this.steps[now - 1])?.line;
    if (line) this.code.children[line - 1]?.setAttribute("aria-current", "step");
    this.scrollToLine();
  }

  /** Only the code scrolls, and never the page. */
  scrollToLine() {
    const { code } = this;
    const line = /** @type {HTMLElement | null} */ (code.querySelector("[aria-current]"));
    if (!line) return;
    const top = line.offsetTop - code.scrollTop;
    if (top < CONTEXT || top + line.offsetHeight + CONTEXT > code.clientHeight)
      code.scrollTop = line.offsetTop - (code.clientHeight - line.offsetHeight) / 2;
  }

  /** @param {number} cell */
  choose(cell) {
    super.choose(cell);
    const lines = [...new Set(this.steps.filter((step) => step.cell === cell).map(({ line }) => line))];
    const { words = {} } = this.setting ?? {};
    const place = phrase(words.place, this.scene?.place(cell) ?? {});
    this.cellText.textContent = phrase(lines.length > 0 ? words.touches : words.untouched, { place });
    const item = (/** @type {number} */ line) =>
      make("li", { value: line }, this.code.children[line - 1]?.textContent?.trim() ?? "");
    this.touches.replaceChildren(...lines.sort((one, other) => one - other).map(item));
  }
}
