// What the Learn tab shows, in the page's language. The build takes it from `src/learn/` of the library.
import type { Teaching } from "../../core/bound/learn.js";
import both from "../../core/bound/teaching.json";
import { make } from "../page.ts";
import { language } from "../words/index.ts";

export const teaching: Teaching = both[language];

/** It is our own HTML, and never a user's. */
export const prose = (html: string): HTMLElement => make("div", { className: "prose", innerHTML: html });
