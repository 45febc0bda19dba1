// The race viewer, as one part of a page that scrolls.
import { RaceViewer } from "../../src/draw/viewer/viewer.js";
import { catalogue } from "./core/index.ts";
import type { ProblemEntry } from "./core/types.ts";

export function problemNamed(name: string | null): ProblemEntry | undefined {
  return catalogue.problems.find((problem) => problem.name === name);
}

export class Viewer extends RaceViewer {
  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.takeKey(event));
    this.addEventListener("keyup", (event) => this.takeKey(event));
    // The wheel scrolls the page. A pinch on a touchpad comes as the wheel with Ctrl.
    this.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), {
      capture: true,
      passive: true,
    });
  }
}
customElements.define("race-viewer", Viewer);
