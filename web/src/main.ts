// The entry. A link is taken in before anything reads the saved work.
import "./style.css";
import "../../src/draw/viewer/viewer.css";
import { element, notify, showTab } from "./page.ts";
import { language, say, type Word } from "./words/index.ts";
import { readLink } from "./work/link.ts";
import { endVisit, load, save, startVisit, visit } from "./work/store.ts";

/** Gives whether there was a link to open. */
async function takeLink(): Promise<boolean> {
  if (!location.hash) return false;
  const work = await readLink(location.hash);
  // A reload must not open it again, over what has been done since.
  history.replaceState(null, "", location.pathname + location.search);
  if (typeof work !== "string" && startVisit(work)) return true;
  notify(typeof work === "string" ? work : "notSaved");
  return false;
}

/** All that the page shows is saved, so it starts again from there. */
function reloadAfter(change: () => unknown): () => void {
  return () => {
    change();
    location.reload();
  };
}

await takeLink();
addEventListener("hashchange", async () => (await takeLink()) && location.reload());

const { catalogue } = await import("./core/index.ts");
const problems = catalogue.problems.map(({ judge }) => judge).join(", ");
[document.documentElement.lang, document.title] = [language, say("title")];
for (const part of document.querySelectorAll<HTMLElement>("[data-say]")) part.textContent = say(part.dataset.say as Word, { problems });
element("brushes").ariaLabel = say("brushes");

await import("./judge/tab.ts");
const [{ solution }, { board }] = [await import("./judge/solution.ts"), await import("./maps/tab.ts")];
document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void (element("maps").hidden ? solution : board).editor.open(file);
});

const otherLanguage = (element("other-language").lang = language === "ko" ? "en" : "ko");
element("other-language").onclick = reloadAfter(() => save({ tongue: otherLanguage }));
element("to-judge").onclick = () => showTab("judge");
element("to-maps").onclick = () => showTab("maps");
element("visit").hidden = !visit();
element("visit-text").textContent = say(visit() === "code" ? "visitWithCode" : "visit");
element("leave-visit").onclick = reloadAfter(endVisit);
element("keep-visit").onclick = reloadAfter(() => save(endVisit()));
showTab(load("tab"));
document.body.classList.add("ready");

navigator.serviceWorker?.register("service-worker.js").catch(() => {});
