// The user's work, kept in the browser. What a link brings lies over it, in this tab only: a visit.
import { parse } from "valibot";
import { NO_WORK, Work } from "./shapes.ts";

const KEYS = Object.keys(NO_WORK) as (keyof Work)[];
const stored = (key: string): string => `fire-escape.1.${key}`;

/** A browser may refuse all storage, and what is in it may be damaged. */
function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** What the link held, if this is a visit. */
export function visit(): string | null {
  return attempt(() => sessionStorage.getItem(stored("visit"))) ?? null;
}

export function load<Key extends keyof Work>(key: Key): Work[Key] {
  const text = () => sessionStorage.getItem(stored(key)) ?? localStorage.getItem(stored(key)) ?? "";
  return attempt(() => parse(Work.entries[key], JSON.parse(text())) as Work[Key]) ?? NO_WORK[key];
}

/** Gives whether all was saved. A result can be had again, so it makes way for the rest. */
export function save(work: Partial<Work>): boolean {
  return Object.entries(work).every(([key, value]) => {
    const storage = () => (visit() && key !== "tongue" ? sessionStorage : localStorage);
    const put = () => (storage().setItem(stored(key), JSON.stringify(value)), true);
    return attempt(put) ?? attempt(() => (storage().removeItem(stored("result")), key === "result" || put()));
  });
}

export function startVisit(work: Partial<Work>): boolean {
  endVisit();
  attempt(() => sessionStorage.setItem(stored("visit"), "code" in work ? "code" : "no code"));
  return visit() !== null && save(work);
}

/** Gives the parts that came with the visit, or were changed during it. */
export function endVisit(): Partial<Work> {
  const work = KEYS.filter((key) => attempt(() => sessionStorage.getItem(stored(key)))).map((key) => [key, load(key)]);
  [...KEYS, "visit"].forEach((key) => attempt(() => sessionStorage.removeItem(stored(key))));
  return Object.fromEntries(work);
}
