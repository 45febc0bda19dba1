import { phrase } from "../../../src/draw/viewer/scene.js";
import { ENGLISH } from "./english.ts";
import { KOREAN } from "./korean.ts";
import { language } from "./language.ts";

export type Word = keyof typeof ENGLISH;

export { language };

export function say(word: Word, values: Record<string, string | number> = {}): string {
  return phrase({ en: ENGLISH, ko: KOREAN }[language][word], values);
}
