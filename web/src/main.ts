// The entry.
import "./style.css";
import "../../src/draw/viewer/viewer.css";
import "../../src/draw/viewer/replay.css";
import { catalogue } from "./core/index.ts";
import { solution } from "./judge/solution.ts";
import "./judge/tab.ts";
import { openPage, showAddress } from "./learn/open.ts";
import { board } from "./maps/tab.ts";
import { chooseTab, element, notify } from "./page.ts";
import { language, say, type Word } from "./words/index.ts";
import { prefer } from "./work/preferences.ts";
import { store } from "./work/store.ts";
import "./work/versions.ts";
import { openAddress } from "./work/visit.ts";

const problems = catalogue.problems.map(({ judge }) => judge).join(", ");
[document.documentElement.lang, document.title] = [language, say("title")];
for (const part of document.querySelectorAll<HTMLElement>("[data-say]")) {
  part.textContent = say(part.dataset.say as Word, { problems });
}
element("brushes").ariaLabel = say("brushes");

document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!element("learn").hidden) chooseTab("judge");
  (element("maps").hidden ? solution : board).editor.open(file);
});

const otherLanguage = (element("other-language").lang = language === "ko" ? "en" : "ko");
element("other-language").onclick = () => {
  prefer("language", otherLanguage);
  location.reload();
};
element("to-learn").onclick = () => openPage();
element("start-learning").onclick = () => openPage("problem");
element("read-problem").onclick = async () => {
  const [problem = ""] = solution.problem ? [solution.problem] : await solution.likelyProblems();
  openPage(`problem/${problem}`);
};
element("to-judge").onclick = () => chooseTab("judge");
element("to-maps").onclick = () => chooseTab("maps");
store.addEventListener("refused", () => notify("notSaved"));

await openAddress();
await showAddress();
document.body.classList.add("ready");

navigator.serviceWorker?.register("service-worker.js").catch(() => {});
