// The entry.
import "./style.css";
import "../../src/draw/viewer/viewer.css";
import "../../src/draw/viewer/replay.css";
import { droppedFiles } from "./class/files.ts";
import { openClass } from "./class/tab.ts";
import { catalogue } from "./core/index.ts";
import { solution } from "./judge/solution.ts";
import "./judge/tab.ts";
import { openPage, showAddress } from "./learn/open.ts";
import { board } from "./maps/tab.ts";
import { chooseTab, element, notify, WORK_TABS } from "./page.ts";
import { say, type Word } from "./words/index.ts";
import { fillIn } from "./words/language.ts";
import { store } from "./work/store.ts";
import "./work/versions.ts";
import { openAddress } from "./work/visit.ts";

const problems = catalogue.problems.map(({ judge }) => judge).join(", ");
fillIn<Word>((word) => say(word, { problems }));
element("brushes").ariaLabel = say("brushes");

document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (!element("class").hidden) return void openClass(droppedFiles(event.dataTransfer));
  if (!element("learn").hidden) chooseTab("judge");
  (element("maps").hidden ? solution : board).editor.open(file);
});

element("to-learn").onclick = () => openPage();
element("start-learning").onclick = () => openPage("problem");
element("read-problem").onclick = async () => {
  const [problem = ""] = solution.problem ? [solution.problem] : await solution.likelyProblems();
  openPage(`problem/${problem}`);
};
for (const tab of WORK_TABS) element(`to-${tab}`).onclick = () => chooseTab(tab);
store.addEventListener("refused", () => notify("notSaved"));

await openAddress();
await showAddress();
document.body.classList.add("ready");

navigator.serviceWorker?.register("service-worker.js").catch(() => {});
