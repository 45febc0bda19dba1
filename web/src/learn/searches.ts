// The lesson's searches, which note each of their steps. They are the twins of the plain solutions, and a test
// holds them to the order in which Python runs those.
import { type Grid, NEVER } from "./grid.ts";

export type Searcher = "fire" | "person" | "exit";

/** What a search has done so far. */
export interface Moment {
  /** The number that each searcher has written in each cell. */
  numbers: Partial<Record<Searcher, number[]>>;
  queues: Partial<Record<Searcher, number[]>>;
  /** The cell that this step is about. */
  cell?: number;
  /** The cell whose neighbours are being looked at. */
  taken?: number;
  /** The comment above the code of this step. The one at the top of the file is 0. */
  comment?: number;
  /** Whether the test above that comment has turned the cell away, so that its code is not run. */
  isRefused?: boolean;
  /** Which search this is, where there are several of one kind. */
  search?: number;
  /** How many times a cell has been taken from a queue. */
  takes: number;
  second?: number;
  answer?: number;
}

const TWO_PASS = { fires: 1, takeFire: 2, spread: 3, start: 4, take: 5, escape: 6, enter: 7, trapped: 8 };
const LOCKSTEP = { fires: 1, start: 2, second: 3, takeFire: 4, spread: 5, take: 6, escape: 7, enter: 8, trapped: 9 };
const FROM_EXITS = { start: 1, take: 2, stop: 3, meetFire: 4, meetPerson: 5, enter: 6, unmet: 7, escape: 8 };

class Search {
  private readonly now: Moment = { numbers: {}, queues: {}, takes: 0 };
  readonly moments = [structuredClone(this.now)];

  constructor(private readonly grid: Grid) {}

  /** Gives a searcher new numbers and an empty queue. */
  begin(searcher: Searcher): [numbers: number[], queue: number[]] {
    this.putDown();
    return [(this.now.numbers[searcher] = this.grid.blank()), (this.now.queues[searcher] = [])];
  }

  dropQueue(searcher: Searcher): void {
    delete this.now.queues[searcher];
  }

  count(search: number | undefined): void {
    this.now.search = search;
  }

  take(queue: number[], comment: number): number {
    const [cell] = queue.splice(0, 1);
    this.now.takes++;
    this.now.taken = cell;
    this.note(comment, cell);
    return cell;
  }

  /** Ends the work on the cell that was taken last. */
  putDown(): void {
    this.now.taken = undefined;
  }

  beginSecond(second: number, comment: number): void {
    this.now.second = second;
    this.putDown();
    this.note(comment);
  }

  note(comment?: number, cell?: number, isRefused = false): void {
    this.moments.push(structuredClone({ ...this.now, comment, cell, isRefused }));
  }

  end(answer: number, comment?: number, cell?: number): Moment[] {
    this.now.answer = answer;
    this.note(comment, cell);
    return this.moments;
  }
}

/** The first pass of `two_pass.py`. It gives the fire's numbers. */
function spread(grid: Grid, search: Search, sources: number[]): number[] {
  const [fire, queue] = search.begin("fire");
  for (const cell of sources) {
    fire[cell] = 0;
    queue.push(cell);
    search.note(TWO_PASS.fires, cell);
  }
  while (queue.length > 0) {
    const cell = search.take(queue, TWO_PASS.takeFire);
    for (const next of grid.neighbours(cell)) {
      if (fire[next] !== NEVER) continue;
      fire[next] = fire[cell] + 1;
      queue.push(next);
      search.note(TWO_PASS.spread, next);
    }
  }
  return fire;
}

/** The steps to each cell from the nearest cell that holds `symbol`. */
export function distances(grid: Grid, symbol: string): number[] {
  return spread(grid, new Search(grid), grid.find(symbol));
}

export function allFires(grid: Grid): Moment[] {
  const search = new Search(grid);
  spread(grid, search, grid.find("*"));
  search.note();
  return search.moments;
}

/** It ends with the smallest of each cell's numbers. */
export function eachFire(grid: Grid): Moment[] {
  const search = new Search(grid);
  const found = grid.find("*").map((source, index) => {
    search.count(index + 1);
    return spread(grid, search, [source]);
  });
  search.count(undefined);
  const [least] = search.begin("fire");
  for (const cell of grid.cells) least[cell] = Math.min(...found.map((fire) => fire[cell]));
  search.note();
  return search.moments;
}

export function twoPass(grid: Grid): Moment[] {
  const search = new Search(grid);
  const fire = spread(grid, search, grid.find("*"));
  search.dropQueue("fire");
  const [person, queue] = search.begin("person");
  const [start] = grid.find("@");
  person[start] = 0;
  queue.push(start);
  search.note(TWO_PASS.start, start);
  while (queue.length > 0) {
    const cell = search.take(queue, TWO_PASS.take);
    const second = person[cell] + 1;
    if (grid.isExit(cell)) return search.end(second, TWO_PASS.escape, cell);
    for (const next of grid.neighbours(cell)) {
      if (person[next] !== NEVER) continue;
      // Unlike the plain solution, it keeps a second that is too late, so that the map can show it.
      person[next] = second;
      const isTooLate = second >= fire[next];
      if (!isTooLate) queue.push(next);
      search.note(TWO_PASS.enter, next, isTooLate);
    }
  }
  return search.end(NEVER, TWO_PASS.trapped);
}

/** Its numbers stand for the marks that `lockstep.py` makes in the map. */
export function lockstep(grid: Grid): Moment[] {
  const search = new Search(grid);
  const [fire, fireQueue] = search.begin("fire");
  const [person, personQueue] = search.begin("person");
  let second = 0;
  const enter = (marks: number[], queue: number[], cell: number, comment: number): void => {
    person[cell] = NEVER;
    marks[cell] = second;
    queue.push(cell);
    search.note(comment, cell);
  };
  for (const cell of grid.cells) {
    if (grid.symbols[cell] === "*") enter(fire, fireQueue, cell, LOCKSTEP.fires);
    if (grid.symbols[cell] === "@") enter(person, personQueue, cell, LOCKSTEP.start);
  }
  while (personQueue.length > 0) {
    search.beginSecond(++second, LOCKSTEP.second);
    for (let count = fireQueue.length; count > 0; count--) {
      const cell = search.take(fireQueue, LOCKSTEP.takeFire);
      for (const next of grid.neighbours(cell)) if (fire[next] === NEVER) enter(fire, fireQueue, next, LOCKSTEP.spread);
    }
    for (let count = personQueue.length; count > 0; count--) {
      const cell = search.take(personQueue, LOCKSTEP.take);
      if (grid.isExit(cell)) return search.end(second, LOCKSTEP.escape, cell);
      for (const next of grid.neighbours(cell))
        if (fire[next] === NEVER && person[next] === NEVER) enter(person, personQueue, next, LOCKSTEP.enter);
    }
  }
  return search.end(NEVER, LOCKSTEP.trapped);
}

export function fromExits(grid: Grid): Moment[] {
  const search = new Search(grid);
  const exits = grid.cells.filter((cell) => grid.isExit(cell));
  const answers = exits.map((exit, index) => {
    search.count(index + 1);
    return escapeBy(grid, search, exit);
  });
  return search.end(Math.min(...answers));
}

function escapeBy(grid: Grid, search: Search, exit: number): number {
  const [distance, queue] = search.begin("exit");
  distance[exit] = 0;
  queue.push(exit);
  search.note(FROM_EXITS.start, exit);
  let toPerson = NEVER;
  while (queue.length > 0) {
    const cell = search.take(queue, FROM_EXITS.take);
    if (distance[cell] > toPerson) {
      search.note(FROM_EXITS.stop, cell);
      break;
    }
    if (grid.symbols[cell] === "*") {
      search.note(FROM_EXITS.meetFire, cell);
      return NEVER;
    }
    if (grid.symbols[cell] === "@") {
      toPerson = distance[cell];
      search.note(FROM_EXITS.meetPerson, cell);
    }
    for (const next of grid.neighbours(cell)) {
      if (distance[next] !== NEVER) continue;
      distance[next] = distance[cell] + 1;
      queue.push(next);
      search.note(FROM_EXITS.enter, next);
    }
  }
  search.putDown();
  search.note(toPerson === NEVER ? FROM_EXITS.unmet : FROM_EXITS.escape, exit);
  return toPerson + 1;
}
