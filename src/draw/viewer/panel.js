// One canvas, showing the race or a method, and the pointers on it.
import { Camera } from "./camera.js";
import { ALL_LAYERS, Frame, StepFrame } from "./frame.js";
import { Painter } from "./painter.js";
/** @import { Point } from "./camera.js" */
/** @import { Layers } from "./frame.js" */
/** @import { Scene, Working } from "./scene.js" */

/**
 * What the pointers ask for.
 * @typedef {{choose(cell: number): void, moveCameras(move: (camera: Camera) => void): void}} Owner
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Holds an element whose words change. It is as tall as the tallest of `texts`, so what follows keeps still.
 * @param {HTMLElement} element
 * @param {string[]} texts
 */
export function withRoomFor(element, texts) {
  const room = (/** @type {string} */ text) => {
    const unseen = make("div", { className: "room" });
    unseen.dataset.text = text;
    return unseen;
  };
  return make("div", { className: "steady" }, element, ...texts.map(room));
}

export class Panel {
  /**
   * @param {Scene} scene
   * @param {Working | null} working
   * @param {Owner} owner
   * @param {(number | null)[]} stepOffs
   */
  constructor(scene, working, owner, stepOffs) {
    this.scene = scene;
    this.working = working;
    this.canvas = make("canvas", { role: "img", ariaLabel: scene.facts.headline });
    this.progress = make("span", { className: "progress" });
    this.sentence = make("p", { className: "sentence" });
    const map = make("div", { className: "map" }, this.canvas);
    // With room for every method's sentences, maps that stand side by side are of one size.
    const sentences = () => scene.workings.flatMap((any) => any.longestSentences());
    const title = working && make("strong", {}, scene.setting.words[working.method]);
    const parts = title ? [make("p", {}, title, this.progress), map, withRoomFor(this.sentence, sentences())] : [map];
    this.element = make("section", {}, ...parts);
    this.camera = new Camera(this.canvas, scene.facts, stepOffs);
    this.frame = new Frame(scene, 0, ALL_LAYERS);
    this.listen(owner);
  }

  get end() {
    return this.working?.lastStep ?? this.scene.facts.duration;
  }

  /**
   * @param {Scene} scene
   * @param {Working | null} working
   */
  take(scene, working) {
    [this.scene, this.working, this.canvas.ariaLabel] = [scene, working, scene.facts.headline];
  }

  /**
   * @param {number} time
   * @param {Layers} layers
   */
  goTo(time, layers) {
    const [{ scene, working }, now] = [this, Math.min(time, this.end)];
    this.frame = working ? new StepFrame(working, now) : new Frame(scene, now, layers);
    this.progress.textContent = working?.progress(now) ?? "";
    this.sentence.textContent = working?.sentence(now) ?? "";
  }

  /** @param {number | null} chosen */
  paint(chosen) {
    const { canvas, camera } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((points) =>
      Math.floor(points * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    camera.settle();
    // Until the map is zoomed in, a finger on it scrolls the page.
    canvas.classList.toggle("zoomed", camera.wanted >= camera.scale);
    const painter = new Painter(pen, camera, this.frame);
    painter.paint(chosen);
    this.element.classList.toggle("numberless", !painter.numbers);
  }

  /** @param {Owner} owner */
  listen(owner) {
    const { canvas } = this;
    /** @type {Map<number, Point>} The fingers or buttons that are down, and where. */
    const pointers = new Map();
    /** @type {(event: MouseEvent) => Point} */
    const pointOf = (event) => [event.offsetX, event.offsetY];
    const choose = (/** @type {MouseEvent} */ event) => {
      const cell = this.camera.cellAt(pointOf(event));
      if (cell !== null) owner.choose(cell);
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pointOf(event));
      choose(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
      if (!before) return choose(event);
      const other = [...pointers.values()].find((point) => point !== before);
      const apart = (/** @type {Point} */ one, /** @type {Point} */ two) =>
        Math.hypot(one[0] - two[0], one[1] - two[1]) || 1;
      pointers.set(event.pointerId, now);
      owner.moveCameras((camera) =>
        other
          ? camera.zoom(apart(now, other) / apart(before, other), other)
          : camera.pan([now[0] - before[0], now[1] - before[1]]),
      );
    });
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      owner.moveCameras((camera) => camera.zoom(Math.exp(-event.deltaY / 400), pointOf(event)));
    });
  }
}
