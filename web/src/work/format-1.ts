// Opens saved work and links of format 1. Its findings are sentences, which are shown as they are.
import * as v from "valibot";
import type { Description, Parts } from "../core/types.ts";
import { attempt } from "./attempt.ts";
import { Count, Link, type Stored, Tab, type Version, type Work } from "./shapes.ts";

const inEachLanguage = <Shape extends v.GenericSchema>(shape: Shape) => v.object({ en: shape, ko: shape });

const Span = v.tuple([v.pipe(v.string(), v.regex(/^[A-Z][a-z]+$/)), v.string()]);
const Parts = v.array(v.tuple([v.picklist(["heading", "lines", "table", "prose"]), v.array(v.array(Span))]));
const Told = inEachLanguage(
  v.object({ title: v.string(), summary: v.string(), cause: Parts, evidence: Parts, why: v.string() }),
);
const Finding = v.object({
  verdict: v.string(),
  mistake: v.nullable(v.string()),
  problem: v.string(),
  line: v.nullable(Count),
  input: v.nullable(v.string()),
  case: Count,
  twin: v.nullable(v.string()),
  told: Told,
  toldWithoutCode: v.nullable(Told),
});
const Conclusion = inEachLanguage(Parts);

const OldWork = v.partial(v.object({
  tab: Tab,
  code: v.string(),
  language: v.string(),
  problem: v.string(),
  result: v.nullable(v.object({ findings: v.array(Finding), conclusion: v.nullable(Conclusion), isStale: v.boolean() })),
  map: v.nullable(v.object({ text: v.string(), case: Count })),
}));

/** The keys that each part was saved under, after `fire-escape.1.`. */
const KEYS = { solution: ["code", "language", "problem"], result: ["result"], map: ["map"] } as const;
/** Own work was in local storage. What came from a link, and edits of it, were in the tab's session storage. */
const PLACES = [
  { id: "format-1", visit: null, storage: () => localStorage },
  { id: "format-1-link", visit: "format-1-link", storage: () => sessionStorage },
];

/** Throws if it is not work of format 1. */
export function upgrade(old: unknown): Link {
  const { tab, code, language = "", problem = "", result, map } = v.parse(OldWork, old);
  return v.parse(Link, {
    tab,
    solution: code === undefined ? undefined : { code, language, problem },
    result: result ? { ...result, code: result.isStale ? "" : (code ?? null) } : undefined,
    map: map ?? undefined,
  });
}

/** They are read where they are, so opening the app writes nothing. A damaged key spoils no other. */
export function oldVersions<Name extends keyof Work>(name: Name): Version<Work[Name]>[] {
  return PLACES.flatMap(({ id, visit, storage }) => {
    const read = (key: keyof typeof OldWork.entries): unknown =>
      attempt(() => v.parse(OldWork.entries[key], JSON.parse(storage().getItem(`fire-escape.1.${key}`) ?? "")));
    // A result needs the code beside it, to tell what was judged.
    const old = Object.fromEntries((["code", ...KEYS[name]] as const).map((key) => [key, read(key)]));
    const value = attempt(() => upgrade(old)[name] as Work[Name] | undefined);
    return value ? [{ id, time: 0, parent: null, visit, value }] : [];
  });
}

/** The keys that an old version takes up, each with its storage. Any other `id` has none. */
export function oldKeys(name: keyof Work, id: string): [Storage, string][] {
  const storage = attempt(() => PLACES.find((place) => place.id === id)?.storage());
  return storage ? KEYS[name].map((key) => [storage, `fire-escape.1.${key}`]) : [];
}

export function oldFinding(stored: Stored, language: "en" | "ko"): Description | null {
  if (!v.is(Finding, stored)) return null;
  const { told, toldWithoutCode, ...facts } = v.parse(Finding, stored);
  const withoutCode = toldWithoutCode && { ...facts, line: null, told: toldWithoutCode, toldWithoutCode };
  return { ...facts, ...told[language], withoutCode };
}

export function oldConclusion(stored: Stored, language: "en" | "ko"): Parts | null {
  return v.is(Conclusion, stored) ? stored[language] : null;
}
