// A small map whose cells are buttons, so that a finger, a mouse, the keyboard and a screen reader can all use it.
import { catalogue } from "../core/index.ts";
import { make } from "../page.ts";
import { type Lesson, tell } from "../words/lesson.ts";
import { type Grid, NEVER, STEPS } from "./grid.ts";
import type { Searcher } from "./searches.ts";

const { palette, icons } = catalogue.problems[0].setting;
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const SYMBOLS: Record<string, "wall" | "fire" | "person" | undefined> = { "#": "wall", "*": "fire", "@": "person" };

/** How a cell looks. */
export interface Look {
  symbol: string;
  numbers?: Partial<Record<Searcher, number>>;
  hasNoNumbers?: boolean;
  /** Each is a class of the style sheet, and a word for a screen reader. */
  marks?: Mark[];
}
export type Mark = "exit" | "queued" | "current" | "picked" | "missed" | "mistaken";

const colour = (rgb: number[]): string => `rgb(${rgb.join(" ")})`;

/** The colours of the viewer's maps, for the style sheet. */
export const COLOURS = Object.entries({ ...palette, early: palette.scale[2], late: palette.scale[4] })
  .filter(([name]) => name !== "scale")
  .map(([name, rgb]) => `--map-${name}: ${colour(rgb as number[])};`)
  .join("");

export const stepOfKey = (key: string): number[] | undefined => STEPS[ARROWS.indexOf(key)];

export const isTooLate = (person: number, fire = NEVER): boolean => person !== NEVER && person >= fire;

function icon(name: "fire" | "person"): HTMLElement {
  const paths = icons[name].map(([path, rgb]) => `<path d="${path}" fill="${colour(rgb)}"/>`);
  return make("span", { className: "icon", innerHTML: `<svg viewBox="-11 -11 22 22">${paths.join("")}</svg>` });
}

/** It is a part of the picture, and no text. The cell's label says what it means. */
function numeral(searcher: Searcher, number: number): HTMLElement {
  const view = make("span", { className: `number of-${searcher}` });
  view.dataset.number = String(number);
  return view;
}

/** Gives what a screen reader should say of it. */
function draw(cell: HTMLElement, { symbol, numbers = {}, hasNoNumbers, marks = [] }: Look): string[] {
  const kind = SYMBOLS[symbol];
  const written = (Object.entries(numbers) as [Searcher, number][]).filter(([, number]) => number !== NEVER);
  const { fire = NEVER, person = NEVER } = numbers;
  const classes = [
    kind,
    ...marks,
    ...written.map(([searcher]) => `by-${searcher}`),
    isTooLate(person, fire) && "too-late",
  ];
  cell.className = ["square", ...classes].filter(Boolean).join(" ");
  cell.style.setProperty("--second", String(fire === NEVER ? 0 : fire));
  const shown = hasNoNumbers ? [] : written;
  cell.replaceChildren(
    ...(kind && kind !== "wall" ? [icon(kind)] : []),
    ...shown.map(([searcher, number]) => numeral(searcher, number)),
  );
  const told = written.map(([searcher, number]) =>
    tell(`${searcher}${hasNoNumbers ? "Mark" : "Number"}` as Lesson, { number }),
  );
  return [...(kind ? [tell(kind)] : []), ...told, ...marks.map((mark) => tell(mark))];
}

/** Each word beside the look that it explains. */
export function legend(entries: [Lesson, Look][]): HTMLElement {
  const entry = ([word, look]: [Lesson, Look]) => {
    const sample = make("span", { ariaHidden: "true" });
    draw(sample, look);
    return make("li", {}, sample, tell(word));
  };
  return make("ul", { className: "key" }, ...entries.map(entry));
}

export class Board {
  readonly element = make("div", { className: "board", role: "group", ariaLabel: tell("map") });
  private readonly buttons: HTMLButtonElement[];

  /** The map may change later, but not its size. */
  constructor(
    private readonly grid: Grid,
    pressed: (cell: number) => void,
  ) {
    this.buttons = grid.cells.map((cell) =>
      make("button", {
        tabIndex: cell === 0 ? 0 : -1,
        onclick: () => pressed(cell),
        onfocus: () => this.buttons.forEach((button, other) => (button.tabIndex = other === cell ? 0 : -1)),
        onkeydown: (event) => this.moveFocus(cell, event),
      }),
    );
    const ruler = (number: number | string) => make("span", { className: "ruler", ariaHidden: "true" }, String(number));
    this.element.style.setProperty("--columns", String(grid.width));
    this.element.append(ruler(""), ...grid.cells.slice(0, grid.width).map((cell) => ruler(cell + 1)));
    for (const cell of grid.cells) {
      const { row, column } = grid.place(cell);
      this.element.append(...(column === 1 ? [ruler(row)] : []), this.buttons[cell]);
    }
  }

  show(lookOf: (cell: number) => Look): void {
    this.buttons.forEach((button, cell) => {
      button.ariaLabel = [tell("place", this.grid.place(cell)), ...draw(button, lookOf(cell))].join(", ");
    });
  }

  private moveFocus(cell: number, event: KeyboardEvent): void {
    const step = stepOfKey(event.key);
    if (!step) return;
    event.preventDefault();
    this.buttons[this.grid.after(cell, step) ?? cell].focus();
  }
}
