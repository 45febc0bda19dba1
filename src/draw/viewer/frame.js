// What there is to see at one moment, as `explain/frame.rs` has it.
import { NEVER, WALL } from "./scene.js";
/** @import { Scene, Working } from "./scene.js" */

export const ALL_LAYERS = { fire: true, reach: true, exits: true, safeExits: true };
/** @typedef {typeof ALL_LAYERS} Layers */

// A cell's ground is one of these, `WALL`, or the second at which it ignited.
export const FLOOR = -1;
export const REACH = -3;
export const SEARCHING = -4;
export const SEARCHED = -5;

/** One second of the race. */
export class Frame {
  /**
   * @param {Scene} scene
   * @param {number} second
   * @param {Layers} layers
   */
  constructor(scene, second, layers) {
    const { wait, isCutOff, stepOff } = scene.facts;
    const walked = Math.max(0, second - wait) + 1;
    this.scene = scene;
    this.second = second;
    this.layers = layers;
    this.trail = scene.trail.subarray(0, walked);
    this.isCaught = isCutOff && walked >= scene.trail.length;
    this.stepOff = walked > scene.trail.length ? stepOff : null;
    this.focus = this.trail[this.trail.length - 1];
    this.showsVerdicts = true;
    /** The exit that a method tries, or has found. */
    this.exit = NEVER;
  }

  /**
   * The second at which it ignites, if that is known by now. Otherwise it is negative.
   * @param {number} cell
   */
  fire(cell) {
    const ignites = this.scene.ignites[cell];
    return this.layers.fire && ignites <= this.second ? ignites : NEVER;
  }

  /** @param {number} cell */
  ground(cell) {
    const ignites = this.scene.ignites[cell];
    const reached = this.scene.reached[cell];
    if (ignites === WALL || (this.layers.fire && ignites >= 0 && ignites <= this.second)) return ignites;
    return this.layers.reach && reached >= 0 && reached <= this.second ? REACH : FLOOR;
  }

  /** @type {(cell: number) => number} What a method has counted there. */
  count() {
    return NEVER;
  }

  /** @type {(cell: number) => boolean} */
  isFront() {
    return false;
  }
}

/** One step of a method, which begins where the race stands after any wait. */
export class StepFrame extends Frame {
  /**
   * @param {Working} working
   * @param {number} now
   */
  constructor(working, now) {
    const { scene, ends, cells, exits } = working;
    super(scene, scene.facts.wait, ALL_LAYERS);
    this.working = working;
    this.now = now;
    this.showsVerdicts = false;
    if (working.focuses[now] !== NEVER) this.focus = working.focuses[now];
    this.exit = exits[now];
    /** The steps at which each cell was visited for the fire, and for anything else. 0 is never. */
    this.fireSteps = new Int32Array(scene.ignites.length);
    this.otherSteps = new Int32Array(scene.ignites.length);
    for (const onTop of [false, true]) {
      for (let step = 1; step <= now; step++) {
        if ((exits[step] === exits[now]) !== onTop) continue;
        const steps = working.event(step) === "FireSpreads" ? this.fireSteps : this.otherSteps;
        for (let at = ends[step - 1]; at < ends[step]; at++) steps[cells[at]] = step;
      }
    }
  }

  /** @param {number} cell */
  fire(cell) {
    return this.fireSteps[cell] ? this.working.numbers[this.fireSteps[cell]] : super.fire(cell);
  }

  /** @param {number} cell */
  ground(cell) {
    const [before, step] = [super.ground(cell), this.otherSteps[cell]];
    if (before !== FLOOR) return before;
    if (!step) return this.fireSteps[cell] ? this.fire(cell) : FLOOR;
    if (this.working.event(step) === "PersonWalks") return REACH;
    return this.working.exits[step] === this.working.exits[this.now] ? SEARCHING : SEARCHED;
  }

  /** @param {number} cell */
  count(cell) {
    const isCounted = this.otherSteps[cell] && super.ground(cell) === FLOOR && this.ground(cell) !== SEARCHED;
    return isCounted ? this.working.numbers[this.otherSteps[cell]] : NEVER;
  }

  /** @param {number} cell */
  isFront(cell) {
    return this.now > 0 && (this.fireSteps[cell] === this.now || this.otherSteps[cell] === this.now);
  }
}
