// What each step of the lesson shows on its map.
import type { Lesson } from "../words/lesson.ts";
import { type Grid, NEVER } from "./grid.ts";
import { allFires, distances, eachFire, fromExits, lockstep, type Moment, twoPass } from "./searches.ts";

export interface Run {
  /** Runs that stand side by side have titles. */
  title?: Lesson;
  /** Whether its search only marks cells. */
  hasNoNumbers?: boolean;
  moments(grid: Grid): Moment[];
}

export interface Figure {
  runs: Run[];
  /** The plain solution that it steps through, with its queue. */
  method?: string;
  /** Whether it is about the fire alone, so that it shows no person and no exit, and only the fire's code. */
  isOfFire?: boolean;
  /** Whether it counts the cells that each run takes. */
  showsCost?: boolean;
  /** The moment that its question speaks of, if that is not the first. */
  askedAt?: number;
  /** The cells that the reader is to pick in each round. Round N is asked at moment N. */
  rounds?: { prompt: Lesson; cells(grid: Grid): number[] }[];
}

/** The person's seconds in the cells that are safe, and in their neighbours, where the person is too late. */
function attempts(grid: Grid, fire: number[]): number[] {
  const safe = distances(grid, "@").map((second, cell) => (second < fire[cell] ? second : NEVER));
  const stepInto = (cell: number) => Math.min(...grid.neighbours(cell).map((from) => safe[from] + 1));
  return safe.map((second, cell) => (second === NEVER && grid.isOpen(cell) ? stepInto(cell) : second));
}

/** One moment for each second. */
function bySecond(grid: Grid, hasPerson: boolean): Moment[] {
  const fire = distances(grid, "*");
  const person = hasPerson ? attempts(grid, fire) : [];
  const last = Math.max(0, ...[...fire, ...person].filter((second) => second !== NEVER));
  const answer = hasPerson ? twoPass(grid).at(-1)?.answer : undefined;
  return Array.from({ length: last + 1 }, (_, second) => {
    const soFar = (numbers: number[]) => numbers.map((number) => (number <= second ? number : NEVER));
    const numbers = hasPerson ? { fire: soFar(fire), person: soFar(person) } : { fire: soFar(fire) };
    return { numbers, queues: {}, takes: 0, second, answer: second === last ? answer : undefined };
  });
}

/** One moment for each cell that is taken, so that runs side by side go at one pace. */
function byTake(title: Lesson, search: (grid: Grid) => Moment[]): Run {
  const isLastOfItsTake = ({ takes }: Moment, index: number, all: Moment[]) => all[index + 1]?.takes !== takes;
  return { title, moments: (grid) => search(grid).filter(isLastOfItsTake) };
}

const burningAt = (second: number) => (grid: Grid) => {
  const fire = distances(grid, "*");
  return grid.cells.filter((cell) => grid.isOpen(cell) && fire[cell] === second);
};

const FIRE_ALONE: Run = { moments: (grid) => bySecond(grid, false) };
const ALL_METHODS = [
  byTake("two-pass", twoPass),
  { ...byTake("lockstep", lockstep), hasNoNumbers: true },
  byTake("from-exits", fromExits),
];

export const FIGURES: Record<string, Figure> = {
  rings: {
    runs: [FIRE_ALONE],
    isOfFire: true,
    rounds: [
      { prompt: "pickFirstRing", cells: burningAt(1) },
      { prompt: "pickSecondRing", cells: burningAt(2) },
    ],
  },
  queue: { runs: [{ moments: allFires }], method: "two-pass", isOfFire: true, askedAt: 6 },
  fires: { runs: [byTake("eachFire", eachFire), byTake("allFires", allFires)], isOfFire: true, showsCost: true },
  tie: { runs: [{ moments: (grid) => bySecond(grid, true) }] },
  never: { runs: [FIRE_ALONE], rounds: [{ prompt: "pickUnburnt", cells: burningAt(NEVER) }] },
  "two-pass": { runs: [{ moments: twoPass }], method: "two-pass" },
  lockstep: { runs: [{ moments: lockstep, hasNoNumbers: true }], method: "lockstep" },
  "from-exits": { runs: [{ moments: fromExits }], method: "from-exits" },
  agree: { runs: ALL_METHODS },
  cost: { runs: ALL_METHODS, showsCost: true },
};
