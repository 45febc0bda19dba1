// Opens saved work and links of format 1. Its findings are sentences, which are shown as they are.
import * as v from "valibot";
import type { Description, Parts } from "../core/types.ts";
import { attempt } from "./attempt.ts";
import { Count, Link, type Stored, Tab, type Version, type Work } from "./shapes.ts";

/** Several times what the longest report had. A link with far more would stop the page. */
const MOST_ROWS_AND_SPANS = 20_000;

const inEachLanguage = <Shape extends v.GenericSchema>(shape: Shape) => v.object({ en: shape, ko: shape });

const Span = v.tuple([v.pipe(v.string(), v.regex(/^[A-Z][a-z]+$/)), v.string()]);
const Parts = v.pipe(
  v.array(v.tuple([v.picklist(["heading", "lines", "table", "prose"]), v.array(v.array(Span))])),
  v.check((parts) => parts.flat(2).length + parts.flat(3).length <= MOST_ROWS_AND_SPANS),
);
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
const Result = v.object({ findings: v.array(Finding), conclusion: v.nullable(Conclusion), isStale: v.boolean() });

const OldWork = v.partial(
  v.object({
    tab: Tab,
    code: v.string(),
    language: v.string(),
    problem: v.string(),
    result: v.nullable(Result),
    map: v.nullable(v.object({ text: v.string(), case: Count })),
  }),
);

/** The keys that each part was saved under, after `fire-escape.1.`. */
const KEYS = { solution: ["code", "language", "problem"], result: ["result"], map: ["map"] } as const;
/** Own work was in local storage. What came from a link, and edits of it, were in the tab's session storage. */
const SOURCES = [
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
  return SOURCES.flatMap(({ id, visit, storage }) => {
    const read = (key: keyof typeof OldWork.entries): unknown =>
      attempt(() => v.parse(OldWork.entries[key], JSON.parse(storage().getItem(`fire-escape.1.${key}`) ?? "")));
    // A result needs the code beside it, to tell what was judged.
    const old = Object.fromEntries((["code", ...KEYS[name]] as const).map((key) => [key, read(key)]));
    const value = attempt(() => upgrade(old)[name] as Work[Name] | undefined);
    return value ? [{ id, time: 0, parent: null, visit, value }] : [];
  });
}

/** A storage, which the browser may refuse to give, and a key in it. */
export type Place = [() => Storage, string];

/** Where an old version is stored. Any other `id` has no such place. */
export function oldPlaces(name: keyof Work, id: string): Place[] {
  const source = SOURCES.find((source) => source.id === id);
  return source ? KEYS[name].map((key) => [source.storage, `fire-escape.1.${key}`]) : [];
}

export function oldFinding(stored: Stored, language: "en" | "ko"): Description | null {
  if (!v.is(Finding, stored)) return null;
  const { told, toldWithoutCode, ...facts } = v.parse(Finding, stored);
  const withoutCode = toldWithoutCode && { ...facts, line: null, told: toldWithoutCode, toldWithoutCode };
  return { ...facts, ...told[language], tracedLine: null, tracing: [], withoutCode };
}

export function oldConclusion(stored: Stored, language: "en" | "ko"): Parts | null {
  return v.is(Conclusion, stored) ? stored[language] : null;
}
