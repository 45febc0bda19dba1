// The true race on an input, in the viewer.
import { ask } from "../core/index.ts";
import { problemNamed, Viewer } from "../viewer.ts";

/** Of several cases it shows the last. Each viewer is given one input, so no reply can come too late. */
export function raceView(text: string): HTMLElement {
  const viewer = new Viewer();
  void ask("show", { text, case: 1e9, view: "race" }).then((shown) => {
    const setting = "scene" in shown && problemNamed(shown.problem)?.setting;
    if (!setting) return;
    viewer.setUp(setting);
    viewer.show(shown.scene);
  });
  return viewer;
}
