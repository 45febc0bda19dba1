// A small map of the lesson. A cell is its index in reading order, and holds one of `# . * @`.

export const NEVER = Infinity;

/** Up, down, left and right, as in the plain solutions. */
export const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export class Grid {
  constructor(
    readonly width: number,
    readonly symbols: string[],
  ) {}

  static parse(text: string): Grid {
    const rows = text.split("\n");
    return new Grid(rows[0].length, [...rows.join("")]);
  }

  get height(): number {
    return this.symbols.length / this.width;
  }

  get cells(): number[] {
    return [...this.symbols.keys()];
  }

  find(symbol: string): number[] {
    return this.cells.filter((cell) => this.symbols[cell] === symbol);
  }

  /** Counted from 1. */
  place(cell: number): { row: number; column: number } {
    return { row: Math.floor(cell / this.width) + 1, column: (cell % this.width) + 1 };
  }

  /** The cell that a step leads to, or null beyond the edge. */
  after(cell: number, [down, right]: number[]): number | null {
    const { row, column } = this.place(cell);
    const isInside =
      row + down >= 1 && row + down <= this.height && column + right >= 1 && column + right <= this.width;
    return isInside ? cell + down * this.width + right : null;
  }

  isOpen(cell: number): boolean {
    return this.symbols[cell] !== "#";
  }

  isExit(cell: number): boolean {
    return this.isOpen(cell) && STEPS.some((step) => this.after(cell, step) === null);
  }

  neighbours(cell: number): number[] {
    return STEPS.flatMap((step) => this.after(cell, step) ?? []).filter((next) => this.isOpen(next));
  }

  /** A number for each cell, with none set. */
  blank(): number[] {
    return this.symbols.map(() => NEVER);
  }

  withoutPerson(): Grid {
    return new Grid(this.width, [...this.symbols.join("").replace("@", ".")]);
  }

  /** A wall or a fire comes, or goes if it is there. The person only moves, as a map needs one. */
  painted(cell: number, symbol: string): Grid {
    if (this.symbols[cell] === "@") return this;
    const symbols = symbol === "@" ? this.withoutPerson().symbols : [...this.symbols];
    symbols[cell] = symbols[cell] === symbol ? "." : symbol;
    return new Grid(this.width, symbols);
  }
}
