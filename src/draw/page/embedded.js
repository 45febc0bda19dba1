// Starts each race and each replay of a page, from the data that it holds.
import { ReplayViewer } from "../viewer/replay.js";
import { RaceViewer } from "../viewer/viewer.js";

customElements.define("race-viewer", RaceViewer);
customElements.define("run-replay", ReplayViewer);
for (const element of document.querySelectorAll("race-viewer, run-replay")) {
  const viewer = /** @type {RaceViewer} */ (element);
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
