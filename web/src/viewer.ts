// The race viewer and the replay, each as one part of a page that scrolls.
import { ReplayViewer } from "../../src/draw/viewer/replay.js";
import { RaceViewer } from "../../src/draw/viewer/viewer.js";
import { catalogue } from "./core/index.ts";
import type { ProblemEntry, Replay } from "./core/types.ts";

export function problemNamed(name: string | null): ProblemEntry | undefined {
  return catalogue.problems.find((problem) => problem.name === name);
}

/** For a list from which a problem is chosen. */
export function problemOptions(): HTMLOptionElement[] {
  return catalogue.problems.map(({ name, judge }) => new Option(judge, name));
}

export class Viewer extends RaceViewer {
  constructor() {
    super();
    this.sharePage();
  }
}
customElements.define("race-viewer", Viewer);
customElements.define("run-replay", ReplayViewer);

/** It gives one element, or none. */
export function replayView(replay: Replay | null | undefined): HTMLElement[] {
  const setting = problemNamed(replay?.problem ?? null)?.setting;
  if (!replay || !setting) return [];
  const viewer = new ReplayViewer();
  viewer.sharePage();
  viewer.replay(setting, replay.data);
  return [viewer];
}
