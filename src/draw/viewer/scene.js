// A scene's numbers, unpacked. `mod.rs` says what each field holds.

/**
 * @typedef {[number, number, number]} Rgb
 * @typedef {[string, Rgb, number][]} Icon
 * @typedef {{
 *   palette: {scale: Rgb[]} & Record<"person" | "reach" | "wall" | "floor" | "exit" | "searching" | "searched" | "front", Rgb>,
 *   icons: Record<"fire" | "person" | "caught" | "goal" | "exit", Icon>,
 *   words: Record<string, string>, danger: string, verdicts: Record<string, string>,
 *   marks: Record<string, [string, number, string]>, events: string[], sentences: Record<string, string[]>,
 * }} Setting
 * @typedef {Record<"method" | "conclusion" | "events" | "numbers" | "exits" | "focuses" | "visited" | "ends" | "cells", string>} WorkingData
 * @typedef {{
 *   number: number, headline: string,
 *   width: number, height: number, wait: number, duration: number, latest: number,
 *   ignites: string, earliest: string, trail: string, isCutOff: boolean, stepOff: number | null, door: number | null,
 *   exits: [number, string][], workings: WorkingData[], legends: [string, string[]][],
 * }} SceneData
 */

export const NEVER = -1;
export const WALL = -2;

/**
 * A text with `values` in its braces.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function phrase(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The reverse of `packed` in `mod.rs`.
 * @param {string} text
 */
function unpack(text) {
  const bytes = atob(text);
  const numbers = new Int32Array(bytes.length);
  let [count, last, code, weight] = [0, 0, 0, 1];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes.charCodeAt(at);
    code += (byte & 127) * weight;
    weight *= 128;
    if (byte < 128) {
      if (code >= 2) last += (code % 2 ? -1 : 1) * Math.floor((code - 2) / 2);
      numbers[count++] = code < 2 ? -1 - code : last;
      code = 0;
      weight = 1;
    }
  }
  return numbers.subarray(0, count);
}

export class Scene {
  /**
   * @param {SceneData} facts
   * @param {Setting} setting
   */
  constructor(facts, setting) {
    this.facts = facts;
    this.setting = setting;
    this.ignites = unpack(facts.ignites);
    this.earliest = unpack(facts.earliest);
    /** The first second at which the person can be in each cell unharmed. */
    this.reached = this.earliest.map((second, cell) => (this.isBeaten(cell) ? NEVER : second));
    this.trail = unpack(facts.trail);
    this.workings = facts.workings.map((working) => new Working(working, this));
    /** @type {number[]} */
    this.fires = [];
    this.ignites.forEach((second, cell) => second === 0 && this.fires.push(cell));
  }

  /**
   * Whether the fire is all that keeps the person from a cell. It wins a tie, except in the goal.
   * @param {number} cell
   */
  isBeaten(cell) {
    if (cell === this.facts.door && !this.facts.isCutOff) return false;
    return this.ignites[cell] >= 0 && this.ignites[cell] <= this.earliest[cell];
  }

  /**
   * Its row and column, counted from 1.
   * @param {number} cell
   */
  place(cell) {
    return { row: Math.floor(cell / this.facts.width) + 1, column: (cell % this.facts.width) + 1 };
  }

  /** @param {number} cell */
  describe(cell) {
    const { words, danger, verdicts } = this.setting;
    if (this.ignites[cell] === WALL) return phrase(words.wall, this.place(cell));
    const [, verdict] = this.facts.exits.find(([at]) => at === cell) ?? [];
    const when = (/** @type {number} */ second, text = words.at) =>
      second === NEVER ? words.never : phrase(text, { second });
    const person = when(this.earliest[cell], this.isBeaten(cell) ? words.notBefore : words.at);
    const times = phrase(words.cell, { ...this.place(cell), danger, person, fire: when(this.ignites[cell]) });
    return verdict ? phrase(words.exit, { cell: times, verdict: verdicts[verdict] }) : times;
  }
}

/** A method's steps. */
export class Working {
  /**
   * @param {WorkingData} data
   * @param {Scene} scene
   */
  constructor(data, scene) {
    this.scene = scene;
    this.method = data.method;
    this.conclusion = data.conclusion;
    this.events = unpack(data.events);
    this.numbers = unpack(data.numbers);
    this.exits = unpack(data.exits);
    this.focuses = unpack(data.focuses);
    this.visited = unpack(data.visited);
    this.ends = unpack(data.ends);
    this.cells = unpack(data.cells);
    this.lastStep = this.events.length - 1;
  }

  /** @param {number} step */
  event(step) {
    return this.scene.setting.events[this.events[step]];
  }

  /** @param {number} step */
  sentence(step) {
    if (step === this.lastStep) return this.conclusion;
    const { words, sentences } = this.scene.setting;
    const exit = phrase(words.place, this.scene.place(this.exits[step]));
    return phrase(sentences[this.method][this.events[step]], { number: this.numbers[step], exit });
  }

  /** One for each kind of step: the last, whose numbers tend to be the longest. */
  longestSentences() {
    return [...new Set(this.events)].map((event) => this.sentence(this.events.lastIndexOf(event)));
  }

  /** @param {number} step */
  progress(step) {
    const front = this.ends[step] - (this.ends[step - 1] ?? 0);
    return phrase(this.scene.setting.words.progress, {
      step,
      steps: this.lastStep,
      front,
      visited: this.visited[step],
    });
  }
}
