// The lesson's first figure, in which the reader is the person.
import { button, make } from "../page.ts";
import { type Lesson, tell } from "../words/lesson.ts";
import { Board, legend, stepOfKey } from "./board.ts";
import { type Grid, NEVER, STEPS } from "./grid.ts";
import { distances } from "./searches.ts";

const MOVES: [string, Lesson][] = [
  ["↑", "up"],
  ["↓", "down"],
  ["←", "left"],
  ["→", "right"],
];

export class Game {
  readonly element = make("div", { className: "figure" });
  private readonly board: Board;
  private readonly status = make("p", { className: "sentence", role: "status" });
  private readonly fire: number[];
  /** Null once the person is out. */
  private person: number | null = null;
  private second = 0;

  constructor(private readonly grid: Grid) {
    this.fire = distances(grid, "*");
    this.board = new Board(grid, (cell) => this.moveTo(cell));
    const move = ([arrow, word]: [string, Lesson], index: number) =>
      make("button", { ariaLabel: tell(word), onclick: () => this.move(STEPS[index]) }, arrow);
    const controls = make(
      "div",
      { className: "row" },
      ...MOVES.map(move),
      button(tell("again"), () => this.start()),
    );
    const key = legend([
      ["person", { symbol: "@" }],
      ["fire", { symbol: "*" }],
      ["wall", { symbol: "#" }],
      ["exit", { symbol: ".", marks: ["exit"] }],
    ]);
    this.element.append(make("div", { className: "main" }, this.board.element, controls, this.status, key));
    // Here the arrow keys move the person, and not the focus.
    this.element.addEventListener("keydown", (event) => this.takeKey(event), { capture: true });
    this.start();
  }

  private get isCaught(): boolean {
    return this.person !== null && this.fire[this.person] <= this.second;
  }

  private start(): void {
    [this.person, this.second] = [this.grid.find("@")[0], 0];
    this.show();
  }

  private takeKey(event: KeyboardEvent): void {
    const step = stepOfKey(event.key);
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    this.move(step);
  }

  private moveTo(cell: number): void {
    const step = STEPS.find((step) => this.person !== null && this.grid.after(this.person, step) === cell);
    if (step) this.move(step);
  }

  private move(step: number[]): void {
    if (this.person === null || this.isCaught) return;
    const next = this.grid.after(this.person, step);
    if (next !== null && !this.grid.isOpen(next)) {
      this.status.textContent = tell("blocked", { second: this.second });
      return;
    }
    [this.person, this.second] = [next, this.second + 1];
    this.show();
  }

  private show(): void {
    const { grid, person, second } = this;
    this.board.show((cell) => {
      const isBurning = this.fire[cell] <= second;
      return {
        symbol: cell === person ? "@" : isBurning ? "*" : grid.isOpen(cell) ? "." : "#",
        numbers: { fire: isBurning ? this.fire[cell] : NEVER },
        hasNoNumbers: true,
        marks: grid.isExit(cell) ? ["exit"] : [],
      };
    });
    this.status.textContent = tell(this.state(), { second });
  }

  private state(): Lesson {
    if (this.person === null) return "escaped";
    if (this.isCaught) return "caught";
    if (this.grid.isExit(this.person)) return "atExit";
    return this.second === 0 ? "howToMove" : "second";
  }
}
