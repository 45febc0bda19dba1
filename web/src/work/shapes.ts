// Format 2 of what is saved, and of what a link holds. Every later release must still open all of it.
import * as v from "valibot";

/** More than the judge has names for mistakes. */
const MOST_FINDINGS = 64;

export const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e9));
export const Tab = v.picklist(["judge", "maps"]);

/** A finding or a conclusion. The core reads it (`src/web/stored/`), unless `format-1.ts` made it. */
const Stored = v.record(v.string(), v.unknown());

/** The three parts of the work. Each is saved by itself. */
export const Work = v.object({
  /** An empty `language` or `problem` means "automatic". */
  solution: v.object({ code: v.string(), language: v.string(), problem: v.string() }),
  result: v.object({
    findings: v.pipe(v.array(Stored), v.maxLength(MOST_FINDINGS)),
    /** There is none if the judging did not reach its end. */
    conclusion: v.nullable(Stored),
    /** Whether a judging has begun and not reached its end. A link's finding has no conclusion either. */
    isUnfinished: v.optional(v.boolean()),
    /** The code that was judged: null if a link came without it, and empty if it has been edited and is gone. */
    code: v.nullable(v.string()),
  }),
  map: v.object({ text: v.string(), case: Count }),
});

export const Link = v.partial(v.object({ ...Work.entries, tab: Tab }));

/** What is saved beside a part's value. */
export const Header = v.object({
  /** When it was last edited, in milliseconds since 1970, or 0 if that is not known. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** The version that it was edited from, as that was then. */
  parent: v.nullable(v.object({ id: v.string(), time: v.number() })),
  /** The opening of a link that it belongs to. The user's own work has none. */
  visit: v.nullable(v.string()),
});

export type Stored = v.InferOutput<typeof Stored>;
export type Tab = v.InferOutput<typeof Tab>;
export type Work = v.InferOutput<typeof Work>;
export type Link = v.InferOutput<typeof Link>;
export type Result = Work["result"];
export type Version<Value> = v.InferOutput<typeof Header> & { id: string; value: Value };

export const NO_RESULT: Result = { findings: [], conclusion: null, code: null };
