// What every tab needs of the page: its elements, a notice and files.
import { make } from "../../src/draw/viewer/panel.js";
import { say, type Word } from "./words/index.ts";
import { prefer, preference } from "./work/preferences.ts";

export { make };

/** The address of "Get the command". It is whole, as the pages that a coach downloads link to it too. */
export const COMMAND_PAGE = new URL("command.html", location.href).href;

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function button(text: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return make("button", { onclick, className }, text);
}

/** It stays until the user goes on to something else. */
export function notify(word: Word, values?: Record<string, string | number>): void {
  element("notice").textContent = say(word, values);
}
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => element("notice").replaceChildren(), { capture: true });

/** The page of the Learn tab that the address names. */
export const learnPage = (): string | null => new URLSearchParams(location.search).get("learn");

export const WORK_TABS = ["judge", "maps", "class"] as const;

export function showTab(): void {
  const workTab = WORK_TABS.find((name) => name === preference("tab")) ?? "judge";
  const tab = learnPage() === null ? workTab : "learn";
  for (const name of ["learn", ...WORK_TABS]) {
    element(name).hidden = name !== tab;
    element(`to-${name}`).ariaCurrent = name === tab ? "page" : null;
  }
}

export function chooseTab(tab: (typeof WORK_TABS)[number]): void {
  if (learnPage() !== null) history.pushState(history.state, "", location.pathname + location.hash);
  prefer("tab", tab);
  showTab();
}

export function saveFile(name: string, content: string | Blob): void {
  make("a", { download: name, href: URL.createObjectURL(new Blob([content])) }).click();
}
