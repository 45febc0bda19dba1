// The canvas: what part of the map it shows, and painting one second of the race on it.
/* global DATA, css */
/* exported View */

/** @typedef {{fire: boolean, reach: boolean, exits: boolean}} Layers */

const INK = "#1b1f27";

class View {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Race} race
   */
  constructor(canvas, race) {
    this.canvas = canvas;
    this.race = race;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** Pixels a cell, and where the map's top left corner lies. */
    this.scale = 1;
    this.left = 0;
    this.top = 0;
    this.fit();
  }

  fittingScale() {
    const { width, height } = this.race.facts;
    return Math.min((this.canvas.clientWidth - 48) / width, (this.canvas.clientHeight - 48) / height, 72);
  }

  fit() {
    this.scale = this.fittingScale();
    this.left = (this.canvas.clientWidth - this.race.facts.width * this.scale) / 2;
    this.top = (this.canvas.clientHeight - this.race.facts.height * this.scale) / 2;
  }

  /**
   * Zooms about a point of the canvas.
   * @param {number} factor
   */
  zoom(factor, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    const scale = Math.min(Math.max(this.scale * factor, this.fittingScale() / 2), 160);
    this.left = x - ((x - this.left) * scale) / this.scale;
    this.top = y - ((y - this.top) * scale) / this.scale;
    this.scale = scale;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const { width, height } = this.race.facts;
    const [column, row] = [Math.floor((x - this.left) / this.scale), Math.floor((y - this.top) / this.scale)];
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : null;
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  centre(cell) {
    const { width } = this.race.facts;
    return [this.left + ((cell % width) + 0.5) * this.scale, this.top + (Math.floor(cell / width) + 0.5) * this.scale];
  }

  /**
   * @param {number} second
   * @param {Layers} layers
   */
  paint(second, layers) {
    const { canvas, pen } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineCap = pen.lineJoin = "round";
    this.paintCells(second, layers);
    this.paintTrail(second);
    if (layers.exits) this.paintExits();
    this.paintPerson(second);
    if (layers.fire) this.paintTimes(second, layers);
  }

  /** The columns and rows on the canvas, as first and count. */
  visible() {
    const span = (/** @type {number} */ offset, /** @type {number} */ pixels, /** @type {number} */ cells) => {
      const first = Math.max(0, Math.floor(-offset / this.scale));
      return [first, Math.min(cells, Math.ceil((pixels - offset) / this.scale)) - first];
    };
    const { width, height } = this.race.facts;
    return [...span(this.left, this.canvas.clientWidth, width), ...span(this.top, this.canvas.clientHeight, height)];
  }

  /**
   * @param {number} second
   * @param {Layers} layers
   */
  paintCells(second, layers) {
    const [left, columns, top, rows] = this.visible();
    if (columns <= 0 || rows <= 0) return;
    // Far out, a few samples a pixel are enough.
    const skip = Math.max(1, Math.floor(0.5 / this.scale));
    const image = new ImageData(Math.ceil(columns / skip), Math.ceil(rows / skip));
    let at = 0;
    for (let row = top; row < top + rows; row += skip) {
      for (let column = left; column < left + columns; column += skip) {
        const colour = this.race.colour(row * this.race.facts.width + column, second, layers);
        for (let channel = 0; channel < 3; channel++) image.data[at++] = colour[channel];
        image.data[at++] = 255;
      }
    }
    const bitmap = new OffscreenCanvas(image.width, image.height);
    bitmap.getContext("2d")?.putImageData(image, 0, 0);
    const { pen, scale } = this;
    pen.imageSmoothingEnabled = scale < 2;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, this.left + left * scale, this.top + top * scale, columns * scale, rows * scale);
  }

  /** @param {number} second */
  paintTrail(second) {
    const { pen, scale } = this;
    const { stepOff, duration } = this.race.facts;
    const trail = this.race.trailUntil(second);
    pen.beginPath();
    trail.forEach((cell, step) => {
      const isStraight = cell - trail[step - 1] === trail[step + 1] - cell;
      if (!isStraight) pen.lineTo(...this.centre(cell));
    });
    if (stepOff && second >= duration) pen.lineTo(...this.personAt(second));
    pen.strokeStyle = css(DATA.person);
    const isSparse = this.race.trail.length * 8 < this.race.walk.length;
    pen.lineWidth = Math.max(scale * 0.14, isSparse ? 2 : Math.min(scale * 0.4, 2));
    pen.stroke();
  }

  /**
   * @param {number} second
   * @returns {[number, number]}
   */
  personAt(second) {
    const { stepOff, duration } = this.race.facts;
    const trail = this.race.trailUntil(second);
    const [x, y] = this.centre(trail[trail.length - (this.isCaught(second) ? 2 : 1)]);
    const [down, across] = stepOff && second >= duration ? stepOff : [0, 0];
    const step = this.scale / 2 + 10;
    return [x + across * step, y + down * step];
  }

  /** @param {number} second */
  isCaught(second) {
    return this.race.facts.caught && this.race.trailUntil(second).length === this.race.trail.length;
  }

  /** @param {number} second */
  paintPerson(second) {
    const radius = Math.min(Math.max(this.scale * 0.24, 6), 13);
    this.disc(this.personAt(second), radius, css(DATA.person));
    if (this.isCaught(second)) {
      const centre = this.centre(this.race.trail[this.race.trail.length - 1]);
      this.disc(centre, radius, INK);
      this.cross(centre, radius * 0.4, "#fff");
    }
  }

  paintExits() {
    const { pen, scale } = this;
    const { exits, door } = this.race.facts;
    const radius = Math.max(scale * 0.3, exits.length > 64 ? 1 : 7);
    pen.lineWidth = Math.max(radius / 7, 1.5);
    pen.strokeStyle = INK;
    if (door !== null) {
      const [x, y] = this.centre(door);
      pen.strokeRect(x - radius * 1.4, y - radius * 1.4, radius * 2.8, radius * 2.8);
    }
    for (const [cell, isSafe] of exits) {
      if (scale < 12 && exits.length <= 64) this.disc(this.centre(cell), radius, "#fff");
      if (isSafe) {
        pen.beginPath();
        pen.arc(...this.centre(cell), radius * 0.8, 0, 2 * Math.PI);
        pen.strokeStyle = INK;
        pen.stroke();
      } else {
        this.cross(this.centre(cell), radius * 0.5, INK);
      }
    }
  }

  /**
   * Writes each cell's ignition time in its corner, where it fits.
   * @param {number} second
   * @param {Layers} layers
   */
  paintTimes(second, layers) {
    const { pen, scale, race } = this;
    const size = Math.min(scale * 0.36, (scale * 1.4) / String(race.facts.latest).length, 18);
    if (size < 8) return;
    const [left, columns, top, rows] = this.visible();
    pen.font = `${size}px system-ui, sans-serif`;
    pen.textBaseline = "top";
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++) {
        const cell = row * race.facts.width + column;
        if (race.ignites[cell] < 0) continue;
        pen.fillStyle = race.colour(cell, second, layers)[1] < 80 ? "#fff" : INK;
        pen.fillText(String(race.ignites[cell]), this.left + (column + 0.07) * scale, this.top + (row + 0.06) * scale);
      }
    }
  }

  /**
   * @param {[number, number]} centre
   * @param {number} radius
   * @param {string} colour
   */
  disc(centre, radius, colour) {
    const { pen } = this;
    pen.beginPath();
    pen.arc(...centre, radius, 0, 2 * Math.PI);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colour, "#fff", 2];
    pen.fill();
    pen.stroke();
  }

  /**
   * @param {[number, number]} centre
   * @param {number} half
   * @param {string} colour
   */
  cross([x, y], half, colour) {
    const { pen } = this;
    pen.beginPath();
    for (const down of [half, -half]) {
      pen.moveTo(x - half, y - down);
      pen.lineTo(x + half, y + down);
    }
    pen.strokeStyle = colour;
    pen.stroke();
  }
}
