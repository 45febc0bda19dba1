import { phrase } from "../../../src/draw/viewer/scene.js";
import { preference } from "../work/preferences.ts";
import { ENGLISH } from "./english.ts";
import { KOREAN } from "./korean.ts";

export type Word = keyof typeof ENGLISH;

/** The user's choice, or else the browser's. */
export const language = (preference("language") || navigator.language).startsWith("ko") ? "ko" : "en";

export function say(word: Word, values: Record<string, string | number> = {}): string {
  return phrase({ en: ENGLISH, ko: KOREAN }[language][word], values);
}
