// The viewer: an element that is given a setting, and then any scene. It owns the time and the controls.
import { ALL_LAYERS } from "./frame.js";
import { Panel, make } from "./panel.js";
import { Scene, phrase } from "./scene.js";
/** @import { Camera } from "./camera.js" */
/** @import { Layers } from "./frame.js" */
/** @import { SceneData, Setting, Working } from "./scene.js" */

/** The marks of the race that can be switched off. */
const LAYERS = /** @type {Record<string, keyof Layers | undefined>} */ ({
  Scale: "fire",
  Reach: "reach",
  Exit: "exits",
  SafeExit: "safeExits",
});
/** At first, the speed is the least that plays the whole in so many seconds. */
const RACE_TIME = 15;
const METHOD_TIME = 60;

export class RaceViewer extends HTMLElement {
  /** @type {Setting | undefined} */
  setting;
  /** @type {Scene | undefined} */
  scene;
  /** @type {Panel[]} */
  panels = [];
  /** @type {number | null} */
  chosen = null;
  /** @type {[string[], () => void][]} The keys of each action. */
  actions = [];
  view = "race";
  layers = { ...ALL_LAYERS };
  /** A second of the race, or a step. It has a fraction while playing. */
  time = 0;
  /** @type {number | null} When the time last moved on, or null if it is paused. */
  lastTick = null;
  isPaintDue = false;
  controlsAreFor = "";
  darkMode = matchMedia("(prefers-color-scheme: dark)");
  /** @type {(() => void) | null} An editor's. It works out only the view that is chosen. */
  fetchView = null;

  caption = make("p", { className: "caption" });
  viewPicker = make("select", { className: "view" });
  speedPicker = make("select", { className: "speed" });
  stage = make("div", { className: "stage" });
  cellText = make("p", { className: "cell", ariaLive: "polite" });
  playButton = make("button", {});
  slider = make("input", { className: "time", type: "range", min: "0" });
  clock = make("output", { className: "clock" });
  legend = make("div", { className: "legend" });

  constructor() {
    super();
    this.viewPicker.addEventListener("change", () => {
      this.view = this.viewPicker.value;
      if (this.fetchView) this.fetchView();
      else this.showView(this.view);
    });
    this.slider.addEventListener("input", () => this.stopAt(this.slider.valueAsNumber));
    new ResizeObserver(() => this.repaint()).observe(this.stage);
  }

  // The rulers are painted in the page's colours, which a canvas does not follow by itself.
  connectedCallback() {
    this.darkMode.onchange = () => this.repaint();
  }

  disconnectedCallback() {
    this.darkMode.onchange = null;
  }

  /** For a viewer that is one part of a page that scrolls. */
  sharePage() {
    this.onkeydown = this.onkeyup = (event) => void this.takeKey(event);
    // The wheel scrolls the page. A pinch on a touchpad comes as the wheel with Ctrl.
    this.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), {
      capture: true,
      passive: true,
    });
  }

  /**
   * @param {Setting} setting
   * @param {{view?: string, hasCaption?: boolean}} options
   */
  setUp(setting, { view = "race", hasCaption = true } = {}) {
    const { words } = setting;
    Object.assign(this, { setting, view });
    this.classList.toggle("uncaptioned", !hasCaption);
    this.actions = [
      [["Home"], () => this.stopAt(0)],
      [["End"], () => this.stopAt(Infinity)],
    ];
    /** @type {(name: string, text: string, tip: string, keys: string[], act: () => void) => HTMLButtonElement} */
    const button = (className, text, title, keys, act) => {
      this.actions.push([keys, act]);
      return make("button", { className, title, onclick: act, ariaLabel: text.length === 1 ? title : null }, text);
    };
    this.playButton = button("play", words.play, words.playTip, [" "], () => this.playOrPause());
    const zooming = [
      button("zoom-in", "+", words.zoomIn, ["+", "="], () => this.zoom(1.6)),
      button("zoom-out", "−", words.zoomOut, ["-"], () => this.zoom(1 / 1.6)),
      button("fit", words.fit, words.fitTip, ["0"], () => this.zoom(0)),
    ];
    const stepping = [
      button("back", "←", words.back, ["ArrowLeft"], () => this.stopAt(Math.floor(this.time) - 1)),
      this.playButton,
      button("forward", "→", words.forward, ["ArrowRight"], () => this.stopAt(Math.floor(this.time) + 1)),
    ];
    [this.viewPicker.ariaLabel, this.speedPicker.ariaLabel, this.slider.ariaLabel] = [
      words.view,
      words.speed,
      words.time,
    ];
    // The browser must not bring back values that the scene no longer agrees with.
    [this.viewPicker, this.speedPicker, this.slider].forEach((control) => control.setAttribute("autocomplete", "off"));
    this.replaceChildren(
      this.caption,
      make("div", { className: "row" }, this.viewPicker, ...zooming),
      this.stage,
      make("p", { className: "zoom-hint" }, words.zoomForNumbers),
      make("div", { className: "row" }, ...stepping, this.speedPicker, this.slider, this.clock),
      this.cellText,
      this.legend,
    );
  }

  /** @param {SceneData} facts */
  show(facts) {
    if (!this.setting) return;
    const { words } = this.setting;
    this.take(new Scene(facts, this.setting));
    this.chosen = null;
    this.cellText.textContent = words.pointAtCell;
    const views = this.fetchView
      ? ["race", ...Object.keys(this.setting.sentences), "all"]
      : facts.legends.map(([view]) => view);
    this.viewPicker.replaceChildren(...views.map((view) => new Option(words[view], view)));
    this.viewPicker.hidden = views.length === 1;
    this.showView(facts.legends.some(([view]) => view === this.view) ? this.view : "race");
  }

  /**
   * Shows a changed map of the same size, in the same view. It keeps the panels, and so what is in sight.
   * @param {SceneData} facts
   */
  update(facts) {
    if (!this.setting) return;
    const scene = this.take(new Scene(facts, this.setting));
    this.panels.forEach((panel, index) => panel.take(scene, panel.working && scene.workings[index]));
    if (this.chosen !== null) this.cellText.textContent = scene.describe(this.chosen);
    this.fitControls(scene);
    this.showTime(Infinity);
  }

  /** @param {Scene} scene */
  take(scene) {
    this.caption.replaceChildren(make("strong", {}, scene.facts.headline));
    return (this.scene = scene);
  }

  /** @param {string} view `race`, a method's name, or `all`. */
  showView(view) {
    const { scene } = this;
    if (!scene) return;
    this.view = this.viewPicker.value = this.dataset.view = view;
    const shown = view === "race" ? [null] : scene.workings.filter(({ method }) => [method, "all"].includes(view));
    this.panels = shown.map((working) => new Panel(scene, working, this, this.stepOffs(scene, working)));
    this.stage.replaceChildren(...this.panels.map(({ element }) => element));
    this.controlsAreFor = "";
    this.fitControls(scene);
    this.stopAt(Infinity);
  }

  /**
   * Fits the legend, the speeds and the slider to the panels.
   * @param {Scene} scene
   */
  fitControls(scene) {
    const { view } = this;
    const [, marks = []] = scene.facts.legends.find(([name]) => name === view) ?? [];
    const end = Math.max(...this.panels.map((panel) => panel.end));
    const rates = [0.5, 1, 2, 5].concat([10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 3 * power]));
    const usual = rates.find(
      (rate) => rate >= (view === "race" ? Math.max(end / RACE_TIME, 2) : Math.max(end / METHOD_TIME, 1)),
    );
    const offered = rates.filter((rate) => rate <= Math.max(end, 5));
    this.slider.max = String(end);

    // Most strokes of an editor change none of these, and they are slow to lay out.
    const wanted = String([marks, scene.facts.latest, usual, offered]);
    if (wanted === this.controlsAreFor) return;
    this.controlsAreFor = wanted;
    this.legend.replaceChildren(...marks.map((mark) => this.legendEntry(scene, mark)));
    const option = (/** @type {number} */ rate) =>
      new Option(phrase(scene.setting.words.perSecond, { rate }), String(rate), false, rate === usual);
    this.speedPicker.replaceChildren(...offered.map(option));
  }

  /**
   * The sides by which the route may leave. An editor has room on all, so that its map keeps still.
   * @param {Scene} scene
   * @param {Working | null} working
   */
  stepOffs({ facts }, working) {
    if (working) return [];
    return this.fetchView ? [0, 1, 2, 3] : [facts.stepOff];
  }

  /**
   * @param {Scene} scene
   * @param {string} mark
   */
  legendEntry({ setting, facts }, mark) {
    const [sample, width, words] = setting.marks[mark];
    const entry = make(
      "label",
      { innerHTML: `<svg width="${width}" height="22" aria-hidden="true">${sample}</svg>` },
      phrase(words, { latest: facts.latest }),
    );
    const layer = this.view === "race" && LAYERS[mark];
    if (layer) {
      const box = make("input", {
        type: "checkbox",
        className: `show-${layer}`,
        checked: this.layers[layer],
        autocomplete: "off",
      });
      // Space plays, so Enter ticks.
      box.onkeydown = ({ key }) => key === "Enter" && box.click();
      box.onchange = () => {
        this.layers[layer] = box.checked;
        this.repaint();
      };
      entry.prepend(box);
    }
    return entry;
  }

  /**
   * Acts on a key that went down, whichever control has the focus, and keeps it from that control.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    const [, act] = this.actions.find(([keys]) => keys.includes(event.key)) ?? [];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.type === "keydown") act();
  }

  /** @param {number} time */
  stopAt(time) {
    this.lastTick = null;
    this.goTo(time);
  }

  playOrPause() {
    if (this.lastTick !== null) return this.stopAt(this.time);
    this.lastTick = performance.now();
    this.goTo(this.time < Number(this.slider.max) ? this.time : 0);
  }

  /** @param {number} time */
  goTo(time) {
    this.showTime(time);
    this.panels.forEach(({ camera, frame }) => camera.follow(frame.focus));
    if (this.lastTick !== null) this.keepPlaying(this.lastTick);
  }

  /** @param {number} time */
  showTime(time) {
    const [words, end] = [this.setting?.words ?? {}, Number(this.slider.max)];
    this.time = Math.min(Math.max(time, 0), end);
    if (this.time === end) this.lastTick = null;
    const now = (this.slider.valueAsNumber = Math.floor(this.time));
    this.clock.textContent =
      this.view === "race"
        ? phrase(words.clock, { second: now, duration: end })
        : phrase(words.step, { step: now, steps: end });
    this.playButton.textContent = this.lastTick === null ? words.play : words.pause;
    this.panels.forEach((panel) => panel.goTo(now, this.layers));
    this.repaint();
  }

  /**
   * Waits for the next whole second or step, unless the viewer is paused or restarted first.
   * @param {number} tick
   */
  keepPlaying(tick) {
    requestAnimationFrame(() => {
      if (this.lastTick !== tick) return;
      const time = this.time + ((performance.now() - tick) / 1000) * Number(this.speedPicker.value);
      if (Math.floor(time) === Math.floor(this.time)) return this.keepPlaying(tick);
      this.lastTick = performance.now();
      this.goTo(time);
    });
  }

  /**
   * Zooms about what is followed. A factor of 0 shows the whole map.
   * @param {number} factor
   */
  zoom(factor) {
    for (const { camera, frame } of this.panels) {
      camera.zoom(factor, camera.centre(frame.focus));
      camera.follow(frame.focus);
    }
    this.repaint();
  }

  /** @param {(camera: Camera) => void} move */
  moveCameras(move) {
    this.panels.forEach(({ camera }) => move(camera));
    this.repaint();
  }

  /** @param {number} cell */
  choose(cell) {
    if (cell === this.chosen) return;
    this.chosen = cell;
    this.cellText.textContent = this.scene?.describe(cell) ?? "";
    this.repaint();
  }

  repaint() {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    requestAnimationFrame(() => {
      this.isPaintDue = false;
      this.panels.forEach((panel) => panel.paint(this.chosen));
    });
  }
}
