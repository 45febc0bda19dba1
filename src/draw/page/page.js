// The page around the viewer. The address holds the case, so Back and Reload return to it.
import { phrase } from "../viewer/scene.js";
import { RaceViewer } from "../viewer/viewer.js";
/** @import { SceneData, Setting } from "../viewer/scene.js" */

/** @type {[Setting, {view: string, hasCaption: boolean}, SceneData[]]} */
const [setting, options, scenes] = JSON.parse(document.getElementById("data")?.textContent ?? "");
const viewer = /** @type {RaceViewer} */ (document.querySelector("race-viewer"));
const picker = /** @type {HTMLSelectElement} */ (document.getElementById("case"));

/** @param {number} index */
function showCase(index) {
  if (!scenes[index]) return;
  picker.selectedIndex = index;
  viewer.show(scenes[index]);
  if (scenes.length > 1) history.replaceState(null, "", `#${scenes[index].number}`);
}

function showCaseOfAddress() {
  showCase(
    Math.max(
      0,
      scenes.findIndex(({ number }) => `#${number}` === location.hash),
    ),
  );
}

customElements.define("race-viewer", RaceViewer);
viewer.setUp(setting, options);
scenes.forEach(({ number }) => picker.add(new Option(phrase(setting.words.numberedCase, { number }))));
picker.ariaLabel = setting.words.case;
picker.hidden = scenes.length === 1;
picker.addEventListener("change", () => showCase(picker.selectedIndex));
document.getElementById("keys")?.append(setting.words.keys);

addEventListener("keyup", (event) => viewer.takeKey(event));
addEventListener("keydown", (event) => {
  const move = { n: 1, p: -1 }[event.key.toLowerCase()];
  if (move && !(event.ctrlKey || event.metaKey || event.altKey)) showCase(picker.selectedIndex + move);
  else viewer.takeKey(event);
});
addEventListener("hashchange", showCaseOfAddress);
showCaseOfAddress();
