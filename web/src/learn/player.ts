// A figure of the lesson: searches that the reader steps through, on a map that the reader can change.
import { button, make } from "../page.ts";
import { type Lesson, tell } from "../words/lesson.ts";
import { Board, isTooLate, legend, type Look, type Mark } from "./board.ts";
import { Code } from "./code.ts";
import type { Figure } from "./figures.ts";
import { type Grid, NEVER } from "./grid.ts";
import type { Moment, Searcher } from "./searches.ts";

const BRUSHES: [string, Lesson][] = [
  ["#", "paintWall"],
  ["*", "paintFire"],
  ["@", "paintPerson"],
];
/** A step with words needs time to be read. A long run is played faster, so that it ends within the last. */
const [STEP_MILLISECONDS, MOST_MILLISECONDS] = [900, 20_000];

export class Player {
  readonly element = make("div", { className: "figure locked" });
  /** While a question waits for cells, it takes the presses and marks its cells. */
  picker: { pressed(cell: number): void; marks(cell: number): Mark[] } | null = null;
  private grid: Grid;
  private runs: Moment[][] = [];
  private time = 0;
  private timer = 0;
  private brush = "#";
  private readonly panels: { board: Board; status: HTMLElement }[];
  private readonly code: Code | null;
  private readonly queues = make("div", { className: "queues" });
  private readonly sentence = make("p", { className: "sentence", ariaLive: "polite" });
  private readonly playButton = button(tell("play"), () => this.playOrPause());
  private readonly slider = make("input", { type: "range", min: "0", ariaLabel: tell("time") });

  constructor(
    private readonly figure: Figure,
    private readonly original: Grid,
  ) {
    this.grid = original;
    this.code = figure.method ? new Code(figure.method, figure.isOfFire) : null;
    this.panels = figure.runs.map(() => ({
      board: new Board(original, (cell) => this.pressed(cell)),
      status: make("p", { className: "status" }),
    }));
    this.slider.oninput = () => this.stopAt(this.slider.valueAsNumber);
    const panel = ({ title }: Figure["runs"][number], index: number) => {
      const { board, status } = this.panels[index];
      return make(
        "div",
        { className: "panel" },
        ...(title ? [make("strong", {}, tell(title))] : []),
        board.element,
        status,
      );
    };
    const main = make("div", { className: "main" }, make("div", { className: "panels" }, ...figure.runs.map(panel)));
    main.append(this.stepping(), ...(this.code ? [this.queues, this.sentence] : []), this.key());
    this.element.append(main, ...(this.code ? [this.code.element] : []), this.painting());
    this.load(original, figure.askedAt ?? 0);
  }

  /** Gives the reader the controls. A method waits at its start, and anything else shows how it ends. */
  unlock(): void {
    this.picker = null;
    this.element.classList.remove("locked");
    this.load(this.grid);
  }

  stopAt(time: number): void {
    clearTimeout(this.timer);
    this.playButton.textContent = tell("play");
    this.timer = 0;
    this.show(time);
  }

  private get isLocked(): boolean {
    return this.element.matches(".locked");
  }

  private get end(): number {
    return Math.max(...this.runs.map((moments) => moments.length - 1));
  }

  private load(grid: Grid, time = this.code ? 0 : Infinity): void {
    this.grid = grid;
    this.runs = this.figure.runs.map((run) => run.moments(grid));
    this.slider.max = String(this.end);
    this.stopAt(time);
  }

  private pressed(cell: number): void {
    if (this.picker) this.picker.pressed(cell);
    else if (!this.isLocked) this.load(this.grid.painted(cell, this.brush));
  }

  private playOrPause(): void {
    if (this.timer) return this.stopAt(this.time);
    const pause = this.code ? STEP_MILLISECONDS : Math.min(STEP_MILLISECONDS, MOST_MILLISECONDS / this.end);
    const goTo = (time: number): void => {
      if (time >= this.end || !this.element.isConnected) return this.stopAt(time);
      this.show(time);
      this.timer = window.setTimeout(() => goTo(time + 1), pause);
    };
    this.playButton.textContent = tell("pause");
    goTo(this.time < this.end ? this.time + 1 : 0);
  }

  private show(time: number): void {
    this.slider.valueAsNumber = this.time = Math.min(Math.max(time, 0), this.end);
    const moments = this.runs.map((run) => run[Math.min(this.time, run.length - 1)]);
    moments.forEach((moment, index) => {
      const { board, status } = this.panels[index];
      board.show((cell) => ({ ...this.look(moment, cell), hasNoNumbers: this.figure.runs[index].hasNoNumbers }));
      status.replaceChildren(...this.status(moment));
    });
    if (!this.code) return;
    const [{ queues, cell, comment, isRefused }] = moments;
    const queue = ([searcher, cells]: [string, number[]]) => this.queueView(searcher as Searcher, cells);
    this.queues.replaceChildren(...Object.entries(queues).map(queue));
    const place = cell === undefined ? "" : `${tell("place", this.grid.place(cell))}: `;
    const commented = this.code.mark({ comment, isRefused });
    this.sentence.textContent = place + (this.ownWords(moments[0]) ?? commented);
  }

  /** For a moment that no comment of the code describes. */
  private ownWords({ numbers: { fire, person }, cell, comment, isRefused, answer }: Moment): string | null {
    if (isRefused && fire && person && cell !== undefined)
      return tell("refused", { person: person[cell], fire: fire[cell] });
    if (comment !== undefined) return null;
    if (this.time === 0) return tell("pressForward");
    return tell(answer === undefined ? "queueEmpty" : answer === NEVER ? "noExitWorks" : "allExitsTried");
  }

  private look({ numbers, queues, taken }: Moment, cell: number): Look {
    const { grid, figure } = this;
    const marks = this.picker?.marks(cell) ?? [];
    if (grid.isExit(cell) && !figure.isOfFire) marks.push("exit");
    const showsQueue = this.code && !this.isLocked;
    if (showsQueue && Object.values(queues).flat().includes(cell)) marks.push("queued");
    if (showsQueue && cell === taken) marks.push("current");
    // One of several searches must not seem to be the only one.
    const shown = this.isLocked && this.runs.length > 1 ? [] : Object.entries(numbers);
    const written = shown.map(([searcher, all]) => [searcher, all[cell]]);
    return { symbol: grid.symbols[cell], numbers: Object.fromEntries(written), marks };
  }

  private status({ second, search, takes, answer }: Moment): HTMLElement[] {
    const facts = [
      second !== undefined && this.runs.length === 1 && tell("second", { second }),
      search !== undefined && tell("search", { search }),
      this.figure.showsCost && tell("takes", { takes }),
      answer !== undefined && tell("answer", { answer: answer === NEVER ? "IMPOSSIBLE" : answer }),
    ];
    return facts.flatMap((fact) => (fact ? make("span", {}, fact) : []));
  }

  private queueView(searcher: Searcher, cells: number[]): HTMLElement {
    const chips = cells.map((cell) => make("li", {}, tell("shortPlace", this.grid.place(cell))));
    const title = make("strong", {}, tell(`${searcher}Queue`));
    return make("div", { className: `queue of-${searcher}` }, title, make("ol", {}, ...chips));
  }

  private stepping(): HTMLElement {
    const step = (text: string, word: Lesson, by: number) =>
      make("button", { ariaLabel: tell(word), title: tell(word), onclick: () => this.stopAt(this.time + by) }, text);
    const controls = [step("←", "back", -1), this.playButton, step("→", "forward", 1), this.slider];
    return make("div", { className: "row controls" }, ...controls);
  }

  private painting(): HTMLElement {
    const brush = ([symbol, word]: [string, Lesson]) => {
      const onchange = () => (this.brush = symbol);
      const radio = make("input", { type: "radio", name: "lesson-brush", checked: symbol === this.brush, onchange });
      return make("label", { className: "brush" }, radio, make("span", {}, tell(word)));
    };
    const reset = button(tell("resetMap"), () => this.load(this.original));
    const brushes = BRUSHES.filter(([symbol]) => symbol !== "@" || !this.figure.isOfFire);
    const row = make("div", { className: "row" }, ...brushes.map(brush), reset);
    return make("div", { className: "controls painting" }, make("p", { className: "Faint" }, tell("poke")), row);
  }

  /** It explains only what this figure can show. */
  private key(): HTMLElement {
    const { runs, isOfFire } = this.figure;
    const entries = new Map<Lesson, Look>();
    for (const { moments, hasNoNumbers } of runs) {
      const [{ numbers }] = moments(this.original).slice(-1);
      for (const searcher of Object.keys(numbers) as Searcher[]) {
        const word = `${searcher}${hasNoNumbers ? "Mark" : "Key"}` as Lesson;
        entries.set(word, { symbol: ".", numbers: { [searcher]: 2 }, hasNoNumbers });
      }
      if (numbers.person?.some((second, cell) => isTooLate(second, numbers.fire?.[cell])))
        entries.set("tooLate", { symbol: ".", numbers: { fire: 2, person: 2 } });
    }
    const marks: Mark[] = isOfFire ? [] : ["exit"];
    if (this.code) marks.push("queued", "current");
    for (const mark of marks) entries.set(mark, { symbol: ".", marks: [mark] });
    return legend([...entries]);
  }
}
