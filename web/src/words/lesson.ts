// The Learn tab's own words, which are fetched with it.
import { phrase } from "../../../src/draw/viewer/scene.js";
import { ENGLISH_LESSON } from "./english-lesson.ts";
import { language } from "./index.ts";
import { KOREAN_LESSON } from "./korean-lesson.ts";

export type Lesson = keyof typeof ENGLISH_LESSON;

export function tell(word: Lesson, values: Record<string, string | number> = {}): string {
  return phrase({ en: ENGLISH_LESSON, ko: KOREAN_LESSON }[language][word], values);
}
