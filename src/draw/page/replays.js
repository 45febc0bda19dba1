// Starts each replay of a page, from the data that it holds.
import { ReplayViewer } from "../viewer/replay.js";

customElements.define("run-replay", ReplayViewer);
for (const element of document.querySelectorAll("run-replay")) {
  const viewer = /** @type {ReplayViewer} */ (element);
  const [setting, replay] = JSON.parse(viewer.querySelector("script")?.textContent ?? "");
  viewer.sharePage();
  viewer.replay(setting, replay);
}
