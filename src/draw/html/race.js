// One case's numbers, unpacked. Nothing here searches: the command has worked everything out.
/* exported Race, css, phrase */
"use strict";

/**
 * @typedef {[number, number, number]} Rgb
 * @typedef {{
 *   heat: Rgb[], floor: Rgb, wall: Rgb, person: Rgb, reach: Rgb, words: Record<string, string>, cases: Case[],
 * }} Data
 * @typedef {{
 *   number: number, headline: string, headStart: string | null, danger: string, timesLabel: string,
 *   width: number, height: number, wait: number, duration: number, latest: number | null,
 *   ignites: string, walk: string, reached: string, trail: string, caught: boolean,
 *   stepOff: [number, number] | null, door: number | null, exits: [number, boolean, string][],
 * }} Case
 */

const WALL = -2;

/** @type {Data} */
const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * A text in the page's language, with `values` in its braces.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function phrase(key, values = {}) {
  return DATA.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {Rgb} colour */
function css(colour) {
  return `rgb(${colour.join(" ")})`;
}

/**
 * The reverse of `packed` in the command's source.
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

/** The heat scale in 256 steps. */
const HEAT = Array.from({ length: 256 }, (_, step) => {
  const along = (step / 256) * (DATA.heat.length - 1);
  const [from, to] = DATA.heat.slice(Math.floor(along));
  return /** @type {Rgb} */ (from.map((start, channel) => start + (to[channel] - start) * (along % 1)));
});

class Race {
  /** @param {Case} facts */
  constructor(facts) {
    this.facts = facts;
    this.ignites = unpack(facts.ignites);
    this.walk = unpack(facts.walk);
    this.reached = unpack(facts.reached);
    this.trail = unpack(facts.trail);
  }

  /**
   * @param {number} cell
   * @param {number} second
   * @param {{fire: boolean, reach: boolean}} layers
   */
  colour(cell, second, layers) {
    const ignites = this.ignites[cell];
    if (ignites === WALL) return DATA.wall;
    if (layers.fire && ignites >= 0 && ignites <= second) {
      return HEAT[Math.floor((255 * ignites) / (this.facts.latest || 1))];
    }
    return layers.reach && this.reached[cell] >= 0 && this.reached[cell] <= second ? DATA.reach : DATA.floor;
  }

  /** @param {number} second */
  trailUntil(second) {
    return this.trail.subarray(0, Math.max(0, second - this.facts.wait) + 1);
  }

  /** @param {number} cell */
  describe(cell) {
    const { width, danger, exits, wait } = this.facts;
    const place = { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
    if (this.ignites[cell] === WALL) return phrase("wall", place);
    const when = (/** @type {number} */ second) => (second < 0 ? phrase("never") : phrase("at", { second }));
    const walk = this.walk[cell] > 0 ? this.walk[cell] + wait : this.walk[cell];
    const times = phrase("cell", { ...place, danger, person: when(walk), fire: when(this.ignites[cell]) });
    const exit = exits.find(([at]) => at === cell);
    return exit ? phrase("exit", { cell: times, verdict: exit[2] }) : times;
  }
}
