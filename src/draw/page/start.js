// Starts each race and each replay of a page, from the data that it holds.
import { ReplayViewer } from "../viewer/replay.js";

/** @param {ParentNode} page */
export function startViewers(page) {
  page.querySelectorAll("race-viewer, run-replay").forEach(startViewer);
}

/** @param {Element} element */
function startViewer(element) {
  const viewer = /** @type {import("../viewer/viewer.js").RaceViewer} */ (element);
  const data = JSON.parse(viewer.querySelector("script")?.textContent ?? "");
  viewer.sharePage();
  if (viewer instanceof ReplayViewer) {
    const [setting, replay] = data;
    viewer.replay(setting, replay);
  } else {
    const [setting, options, scene] = data;
    // The page's style fits the viewer's height to these.
    viewer.style.setProperty("--rows", scene.height);
    viewer.style.setProperty("--columns", scene.width);
    viewer.setUp(setting, options);
    viewer.show(scene);
  }
}
