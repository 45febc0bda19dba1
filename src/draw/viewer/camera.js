// What part of a map a canvas shows. Pairs are across and down.
/** @import { SceneData } from "./scene.js" */

/** @typedef {[number, number]} Point */

/** @type {Point[]} Up, down, left and right. */
export const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
/** How far outside the map the route ends. */
export const STEP_OFF = 20;
const LARGEST_FITTED_CELL = 72;
const LARGEST_CELL = 160;
/** The share of the view, at each side, that what is followed is kept out of. */
const FRINGE = 0.3;

export class Camera {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {SceneData} facts
   * @param {(number | null)[]} stepOffs The sides that need room for the route to leave.
   */
  constructor(canvas, facts, stepOffs) {
    this.canvas = canvas;
    this.cells = [facts.width, facts.height];
    /** The room for the rulers. */
    this.rulers = [String(facts.height).length * 7 + 8, 18];
    this.gaps = SIDES.map((_, side) => (stepOffs.includes(side) ? STEP_OFF + 22 : 8));
    /** The pixels of a cell that were asked for. Any less than fit the whole map mean the whole map. */
    this.wanted = 0;
    /** The point of the map, in cells, that lies in the middle of the view. */
    this.middle = this.cells.map((count) => count / 2);
    this.scale = 1;
    /** Where the map's top left corner lies on the canvas. */
    this.corner = [0, 0];
    this.room = [1, 1];
    this.settle();
  }

  /** Works out the view for the canvas's present size, with no empty space that the map could fill. */
  settle() {
    const [up, down, left, right] = this.gaps;
    const before = [this.rulers[0] + left, this.rulers[1] + up];
    this.room = [this.canvas.clientWidth - before[0] - right, this.canvas.clientHeight - before[1] - down].map(
      (pixels) => Math.max(pixels, 1),
    );
    const fitting = Math.min(this.room[0] / this.cells[0], this.room[1] / this.cells[1], LARGEST_FITTED_CELL);
    this.scale = Math.max(this.wanted, fitting);
    for (const axis of [0, 1]) {
      const half = Math.min(this.room[axis] / this.scale, this.cells[axis]) / 2;
      this.middle[axis] = Math.min(Math.max(this.middle[axis], half), this.cells[axis] - half);
      this.corner[axis] = Math.round(before[axis] + this.room[axis] / 2 - this.middle[axis] * this.scale);
    }
  }

  /**
   * Zooms about a point of the canvas.
   * @param {number} factor
   * @param {Point} point
   */
  zoom(factor, point) {
    const fixed = this.inCells(point);
    this.wanted = factor === 0 ? 0 : Math.min(this.scale * factor, LARGEST_CELL);
    this.settle();
    const moved = this.point(fixed[0], fixed[1]);
    this.pan([point[0] - moved[0], point[1] - moved[1]]);
  }

  /** @param {Point} pixels */
  pan(pixels) {
    this.middle = this.middle.map((cells, axis) => cells - pixels[axis] / this.scale);
    this.settle();
  }

  /** @param {number} cell */
  follow(cell) {
    this.middle = this.inCells(this.centre(cell)).map((target, axis) => {
      const slack = ((0.5 - FRINGE) * this.room[axis]) / this.scale;
      return Math.min(Math.max(this.middle[axis], target - slack), target + slack);
    });
    this.settle();
  }

  /** @param {Point} point */
  inCells(point) {
    return point.map((pixels, axis) => (pixels - this.corner[axis]) / this.scale);
  }

  /** @param {Point} point */
  cellAt(point) {
    const [column, row] = this.inCells(point).map(Math.floor);
    return column >= 0 && column < this.cells[0] && row >= 0 && row < this.cells[1]
      ? row * this.cells[0] + column
      : null;
  }

  /**
   * @param {number} across
   * @param {number} down
   * @returns {Point}
   */
  point(across, down) {
    return [this.corner[0] + across * this.scale, this.corner[1] + down * this.scale];
  }

  /** @param {number} cell */
  centre(cell) {
    return this.point((cell % this.cells[0]) + 0.5, Math.floor(cell / this.cells[0]) + 0.5);
  }

  /**
   * The first column or row on the canvas, and the one after the last.
   * @param {number} axis
   */
  span(axis) {
    const last = this.inCells([this.canvas.clientWidth, this.canvas.clientHeight])[axis];
    return [Math.max(0, Math.floor(this.inCells([0, 0])[axis])), Math.min(this.cells[axis], Math.ceil(last))];
  }

  /** @param {Point} point */
  shows([x, y]) {
    return (
      x > -LARGEST_CELL &&
      y > -LARGEST_CELL &&
      x < this.canvas.clientWidth + LARGEST_CELL &&
      y < this.canvas.clientHeight + LARGEST_CELL
    );
  }
}
