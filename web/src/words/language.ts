// The language of a page of the site, and its button.
import { prefer, preference } from "../work/preferences.ts";

/** The user's choice, or else the browser's. */
export const language = (preference("language") || navigator.language).startsWith("ko") ? "ko" : "en";

/** Gives the page its title, and each element the words that its `data-say` names. */
export function fillIn<Word extends string>(say: (word: Word | "title") => string): void {
  [document.documentElement.lang, document.title] = [language, say("title")];
  for (const part of document.querySelectorAll<HTMLElement>("[data-say]")) {
    part.textContent = say(part.dataset.say as Word);
  }
  const switcher = document.getElementById("other-language") as HTMLElement;
  switcher.lang = language === "ko" ? "en" : "ko";
  switcher.onclick = () => {
    prefer("language", switcher.lang);
    location.reload();
  };
}
