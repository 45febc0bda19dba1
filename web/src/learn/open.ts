// The way to the Learn tab, which is all of it that the first load holds. Its page is in the address, as
// `?learn=lesson/tie`, so that Back works and a coach can link to it.
import { Latest } from "../latest.ts";
import { element, learnPage, make, showTab } from "../page.ts";
import { say } from "../words/index.ts";

const openings = new Latest();
const addressOf = (page: string): string => `?learn=${page}${location.hash}`;
let shown: string | null = null;

/** With no page, it goes back to the last. */
export function openPage(page = shown ?? "problem"): void {
  if (page !== learnPage()) history.pushState(history.state, "", addressOf(page));
  void showAddress();
}

export function pageLink(page: string, text: string): HTMLAnchorElement {
  const onclick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openPage(page);
  };
  return make("a", { href: `?learn=${page}`, onclick }, text);
}

export function showAddress(): Promise<unknown> {
  showTab();
  return openings.start(async (task) => {
    const page = learnPage();
    if (page === null || page === shown) return;
    const tab = await task.wait(import("./learn.ts").catch(() => null));
    if (!tab) return element("learn").replaceChildren(make("p", { className: "note" }, say("noLesson")));
    tab.show((shown = page));
    element("learn").focus({ preventScroll: true });
    scrollTo(0, 0);
    void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep the Learn tab"));
  });
}

addEventListener("popstate", showAddress);
