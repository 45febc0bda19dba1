// A link that is open, and its banner. The link stays in the address, so it needs no storage, even for a reload.
import { Latest, type Task } from "../latest.ts";
import { element, notify, showTab } from "../page.ts";
import { say } from "../words/index.ts";
import { readLink } from "./link.ts";
import { newId, store } from "./store.ts";

const openings = new Latest();

/** Shows what the address holds: a link, or else the user's own work. */
export const openAddress = (): Promise<unknown> => openings.start(open);

async function open(task: Task): Promise<void> {
  if (!location.hash) return store.setVisit(null);
  const link = await task.wait(readLink(location.hash));
  if (typeof link === "string") {
    leaveLink();
    return notify(link);
  }
  // A reload goes on with the same visit, and so with its edits. A click on the link starts a new one.
  history.replaceState({ visit: newId(), tab: link.tab, ...history.state }, "");
  element("visit-text").textContent = say(link.solution ? "visitWithCode" : "visit");
  store.setVisit(history.state.visit, link);
  showTab();
}

export function leaveLink(): void {
  void openings.stop();
  history.replaceState({ ...history.state, visit: undefined }, "", location.pathname + location.search);
  store.setVisit(null);
}

addEventListener("hashchange", openAddress);
store.addEventListener("visit", () => (element("visit").hidden = store.visit === null));
element("leave-visit").onclick = leaveLink;
element("keep-visit").onclick = () => {
  store.keepVisit();
  leaveLink();
};
