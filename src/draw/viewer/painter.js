// Painting what stands on a frame's cells: exits, the goal, fires, the route and the person.
import { SIDES, STEP_OFF } from "./camera.js";
import { Cells, css } from "./cells.js";
/** @import { Point } from "./camera.js" */
/** @import { Icon } from "./scene.js" */

/** An icon that matters is never smaller than this, however small the cells. */
const LEAST_RADIUS = 8;
/** More would hide the map, unless each fits in its cell. */
const MOST_ENLARGED_FIRES = 32;

export class Painter extends Cells {
  /** @param {number | null} chosen The cell that the text below the map tells of. */
  paint(chosen) {
    const { pen, camera, frame } = this;
    const {
      facts,
      fires,
      setting: { icons },
    } = frame.scene;
    pen.lineCap = pen.lineJoin = "round";
    this.paintGround();
    this.paintDetails();
    const wholeCell = Math.max(camera.scale / 2, LEAST_RADIUS * 1.5);
    if (facts.door !== null) this.icon(camera.centre(facts.door), wholeCell, icons.goal);
    else this.paintExits();
    if (frame.exit >= 0) this.icon(camera.centre(frame.exit), wholeCell, icons.exit);
    const fitting = camera.scale * (this.isRoomy ? 0.28 : 0.45);
    const radius = Math.max(fitting, LEAST_RADIUS);
    const fireRadius = fires.length <= MOST_ENLARGED_FIRES ? radius : fitting;
    if (frame.layers.fire && fireRadius >= LEAST_RADIUS / 2)
      fires.forEach((cell) => this.icon(camera.centre(cell), fireRadius, icons.fire));

    const last = frame.trail.length - (frame.stepOff === null ? 1 : 0);
    const person = last - Number(frame.isCaught);
    this.paintRoute(last);
    for (let index = 0; index < person && this.isRoomy; index++)
      this.badge(this.along(index), radius, facts.wait + index);
    this.icon(this.along(person), radius, icons.person);
    if (frame.isCaught) this.icon(this.along(last), radius, icons.caught);
    if (chosen !== null) this.ring(camera.centre(chosen));
    this.paintRulers();
  }

  /**
   * Where the person is after so many moves.
   * @param {number} moves
   */
  along(moves) {
    const { trail, stepOff } = this.frame;
    return moves < trail.length
      ? this.camera.centre(trail[moves])
      : this.beyond(trail[moves - 1], SIDES[stepOff ?? 0], STEP_OFF);
  }

  /**
   * The point `gap` pixels beyond one side of a cell.
   * @param {number} cell
   * @param {Point} side
   * @param {number} gap
   * @returns {Point}
   */
  beyond(cell, [across, down], gap) {
    const [[x, y], reach] = [this.camera.centre(cell), this.camera.scale / 2 + gap];
    return [x + across * reach, y + down * reach];
  }

  /** @param {number} last */
  paintRoute(last) {
    const {
      pen,
      camera: { scale },
      frame: { trail, scene },
    } = this;
    pen.beginPath();
    for (let index = 0; index <= last; index++) {
      const isStraight = trail[index] - trail[index - 1] === trail[index + 1] - trail[index];
      if (!isStraight) pen.lineTo(...this.along(index));
    }
    // A route through much of the map must not be wider than its corridor.
    const isSparse = scene.trail.length * 8 < scene.ignites.length;
    const width = Math.max(scale * 0.1, isSparse ? 2.5 : Math.min(scale * 0.4, 2.5));
    if (this.hasLines || isSparse) this.stroke(width + 2, "#fff");
    this.stroke(width, css(this.palette.person));
  }

  /** A bar on each side that leads out, which is thicker if the exit is known to be safe. */
  paintExits() {
    const { pen, camera, frame } = this;
    const { exits, width, height } = frame.scene.facts;
    const half = Math.max(camera.scale / 2 - 4, 3);
    for (const isSafe of [false, true]) {
      if (!(isSafe ? frame.layers.safeExits : frame.layers.exits)) continue;
      pen.beginPath();
      for (const [cell, verdict] of exits) {
        if (isSafe !== (frame.showsVerdicts && verdict === "Safe")) continue;
        for (const [across, down] of SIDES) {
          const [column, row] = [(cell % width) + across, Math.floor(cell / width) + down];
          if (column >= 0 && row >= 0 && column < width && row < height) continue;
          const [x, y] = this.beyond(cell, [across, down], 2);
          pen.moveTo(x - half * down, y - half * across);
          pen.lineTo(x + half * down, y + half * across);
        }
      }
      this.stroke(isSafe ? 8 : 3, css(this.palette.exit));
    }
  }

  /**
   * @param {Point} point
   * @param {number} radius
   * @param {Icon} layers
   */
  icon(point, radius, layers) {
    const { pen } = this;
    if (!this.camera.shows(point)) return;
    pen.save();
    pen.transform(radius / 10, 0, 0, radius / 10, ...point);
    for (const [path, colour, width] of layers) {
      pen.fillStyle = pen.strokeStyle = css(colour);
      pen.lineWidth = width;
      if (width) pen.stroke(new Path2D(path));
      else pen.fill(new Path2D(path));
    }
    pen.restore();
  }

  /**
   * @param {Point} point
   * @param {number} radius
   * @param {number} second
   */
  badge([x, y], radius, second) {
    if (!this.camera.shows([x, y])) return;
    const [{ pen }, size] = [this, this.numbers * 1.25];
    const half = Math.max(radius, String(second).length * size * 0.3 + 2);
    pen.beginPath();
    pen.roundRect(x - half, y - radius, 2 * half, 2 * radius, radius);
    pen.fillStyle = css(this.palette.person);
    pen.fill();
    this.stroke(1, "#fff");
    this.text(second, [x, y], size, "#fff", "center", "bold");
  }

  /** @param {Point} point */
  ring([x, y]) {
    const side = Math.max(this.camera.scale, 10);
    this.pen.beginPath();
    this.pen.rect(x - side / 2, y - side / 2, side, side);
    this.stroke(5, "#fff");
    this.stroke(2.5, "#000");
  }

  /**
   * @param {number} lineWidth
   * @param {string} strokeStyle
   */
  stroke(lineWidth, strokeStyle) {
    Object.assign(this.pen, { lineWidth, strokeStyle }).stroke();
  }
}
