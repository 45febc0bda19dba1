// Painting a frame's cells: their colours and numbers, the lines between them, and the rulers.
import { FLOOR, REACH, SEARCHED, SEARCHING, StepFrame } from "./frame.js";
import { WALL } from "./scene.js";
/** @import { Camera } from "./camera.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Rgb } from "./scene.js" */

/** In a blended tile, walls count for less and a front for more, or a maze would show only walls. */
const WALL_WEIGHT = 0.35;
const FRONT_WEIGHT = 8;
/** A larger tile is blended from a square of this many cells a side. */
const MOST_SAMPLES = 8;
const LEAST_LINED_CELL = 8;
const LEAST_TEXT = 7.5;
/** No digit of a ruler is wider. */
const RULER_DIGIT = 7;
const INK = "#1b1f27";

/** @param {Rgb} colour */
export function css(colour) {
  return `rgb(${colour.join(" ")})`;
}

export class Cells {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {Frame} frame
   */
  constructor(pen, camera, frame) {
    const { facts, setting } = frame.scene;
    this.pen = pen;
    this.camera = camera;
    this.frame = frame;
    this.palette = setting.palette;
    const { scale, floor, wall, reach, searching, searched } = this.palette;
    /** @type {Rgb[]} By the ground's code, negated. */
    this.plain = Object.assign([], {
      [-FLOOR]: floor,
      [-WALL]: wall,
      [-REACH]: reach,
      [-SEARCHING]: searching,
      [-SEARCHED]: searched,
    });
    this.heat = Array.from({ length: 256 }, (_, step) => {
      const along = (step / 256) * (scale.length - 1);
      const [from, to] = scale.slice(Math.floor(along));
      return /** @type {Rgb} */ (from.map((start, channel) => start + (to[channel] - start) * (along % 1)));
    });
    const digits = String(Math.max(facts.latest, facts.duration)).length;
    const size = Math.min(camera.scale * Math.min(0.83 / digits, 0.25), 20);
    /** Whether a cell has room for a large number in its middle, beside the fire's time. */
    this.isRoomy = size >= LEAST_TEXT;
    // A method's sentences speak of its numbers, so those are squeezed in for as long as they fit.
    const squeezes = frame instanceof StepFrame && camera.scale >= Math.max(2, 0.8 * digits) * LEAST_TEXT;
    /** The size of the fire's times, or 0 if they do not fit in the cells. */
    this.numbers = this.isRoomy || squeezes ? Math.max(size, LEAST_TEXT) : 0;
    this.hasLines = camera.scale >= LEAST_LINED_CELL;
  }

  /** @param {number} ground */
  colour(ground) {
    return ground < 0
      ? this.plain[-ground]
      : this.heat[Math.floor((255 * ground) / (this.frame.scene.facts.latest || 1))];
  }

  paintGround() {
    const { pen, camera, frame } = this;
    const [width, height] = camera.cells;
    // An even number of cells a side blends a maze's walls evenly.
    const pixels = camera.scale * devicePixelRatio;
    const block = pixels >= 2 ? 1 : 2 * Math.ceil(0.75 / pixels);
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const [first, end] = camera.span(axis);
      return [first - (first % block), end];
    });
    if (right <= left || bottom <= top) return;
    const image = new ImageData(Math.ceil((right - left) / block), Math.ceil((bottom - top) / block));
    const samples = Math.min(block, MOST_SAMPLES);
    for (let row = top, at = 0; row < bottom; row += block) {
      for (let column = left; column < right; column += block, at += 4) {
        let red = 0,
          green = 0,
          blue = 0,
          total = 0;
        for (let down = row; down < Math.min(row + samples, height); down++) {
          for (let across = column; across < Math.min(column + samples, width); across++) {
            const ground = frame.ground(down * width + across);
            const isFront = !this.hasLines && frame.isFront(down * width + across);
            const colour = isFront ? this.palette.front : this.colour(ground);
            const weight = isFront ? FRONT_WEIGHT : ground === WALL ? WALL_WEIGHT : 1;
            red += weight * colour[0];
            green += weight * colour[1];
            blue += weight * colour[2];
            total += weight;
          }
        }
        image.data[at] = red / total;
        image.data[at + 1] = green / total;
        image.data[at + 2] = blue / total;
        image.data[at + 3] = 255;
      }
    }
    const bitmap = new OffscreenCanvas(image.width, image.height);
    bitmap.getContext("2d")?.putImageData(image, 0, 0);
    // Hard edges on tiles of uneven widths would make a plaid.
    pen.imageSmoothingEnabled = pixels < 5;
    const [across, down] = [right - left, bottom - top].map((cells) => Math.max(cells * camera.scale, 3));
    pen.drawImage(bitmap, ...camera.point(left, top), across, down);
  }

  /** The lines between the cells, the front, and the numbers. */
  paintDetails() {
    if (!this.hasLines) return;
    const { pen, camera, frame, palette } = this;
    const [[left, right], [top, bottom]] = [camera.span(0), camera.span(1)];
    pen.fillStyle = "#70768066";
    for (let column = left; column <= right; column++)
      pen.fillRect(...camera.point(column, top), 1, (bottom - top) * camera.scale);
    for (let row = top; row <= bottom; row++)
      pen.fillRect(...camera.point(left, row), (right - left) * camera.scale, 1);
    pen.strokeStyle = css(palette.front);
    pen.lineWidth = Math.max(camera.scale * 0.06, 1.5);
    const inside = camera.scale - pen.lineWidth;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const cell = row * camera.cells[0] + column;
        const [x, y] = camera.centre(cell);
        if (frame.isFront(cell)) pen.strokeRect(x - inside / 2, y - inside / 2, inside, inside);
        if (this.numbers) this.paintNumbers(cell);
      }
    }
  }

  /**
   * The fire's time goes small in a corner. What a method counts goes in the middle, or else below that.
   * @param {number} cell
   */
  paintNumbers(cell) {
    const { camera, frame, palette, numbers } = this;
    const [[x, y], half] = [camera.centre(cell), camera.scale / 2];
    const [ground, fire, count] = [frame.ground(cell), frame.fire(cell), frame.count(cell)];
    if (fire >= 0) {
      const [red, green, blue] = this.colour(ground);
      const ink = 3 * red + 6 * green + blue < 1150 ? "#fff" : INK;
      this.text(fire, [x - 0.86 * half, y - half + 0.64 * numbers], numbers, ink, "left");
    }
    if (count >= 0) {
      const ink = css(ground === REACH ? palette.person : palette.exit);
      const [down, size] = this.isRoomy ? [0, 1.5 * numbers] : [0.45 * half, 1.1 * numbers];
      this.text(count, [x, y + down], size, ink, "center", "bold");
    }
  }

  /** They keep to the map's edge, or to the canvas's when that is out of sight. */
  paintRulers() {
    const { pen, camera } = this;
    const { clientWidth, clientHeight } = camera.canvas;
    const { color } = getComputedStyle(camera.canvas);
    const edges = [camera.corner[0] - camera.gaps[2], camera.corner[1] - camera.gaps[0]].map((edge, axis) =>
      Math.max(edge, camera.rulers[axis]),
    );
    pen.clearRect(0, 0, edges[0], clientHeight);
    pen.clearRect(0, 0, clientWidth, edges[1]);
    for (const axis of [0, 1]) {
      const extent = (/** @type {number} */ number) => (axis === 0 ? String(number).length * RULER_DIGIT : 8);
      const room = Math.max(extent(camera.cells[axis]) + 5, this.hasLines ? 0 : 44);
      const power = 10 ** Math.max(0, Math.floor(Math.log10(room / camera.scale)));
      const every = power * ([1, 2, 5].find((lead) => lead * power * camera.scale >= room) ?? 10);
      const [first, end] = camera.span(axis);
      for (let round = first - (first % every); round <= end; round += every) {
        const number = Math.max(round, 1);
        const middle = camera.point(number - 0.5, number - 0.5)[axis];
        // A number that is cut off would read as another, so it moves in as far as the next allows.
        const half = extent(number) / 2;
        const along = Math.min(Math.max(middle, half), [clientWidth, clientHeight][axis] - half);
        const isCrowded = Math.abs(along - middle) > every * camera.scale - 2 * half;
        const isInSight = middle >= edges[axis] && middle <= [clientWidth, clientHeight][axis];
        if (!isInSight || isCrowded || (round === 0 && every === 1)) continue;
        if (axis === 0) this.text(number, [along, edges[1] - 7], 11, color, "center");
        else this.text(number, [edges[0] - 2, along], 11, color, "right");
      }
    }
  }

  /**
   * @param {number} number
   * @param {[number, number]} point
   * @param {number} size
   * @param {string} colour
   * @param {CanvasTextAlign} align
   */
  text(number, [x, y], size, colour, align, weight = "") {
    Object.assign(this.pen, { font: `${weight} ${size}px system-ui, sans-serif`, fillStyle: colour, textAlign: align });
    this.pen.fillText(String(number), x, y + size * 0.36);
  }
}
