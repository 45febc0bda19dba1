// Version 1 of what is saved, and of what a link holds. A later version must still open all of it.
import * as v from "valibot";

const inEachLanguage = <Shape extends v.GenericSchema>(shape: Shape) => v.object({ en: shape, ko: shape });
const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e9));

/** Each has a kind and rows. A row is a list of tones, each with its text. */
const Parts = v.array(v.tuple([v.picklist(["heading", "lines", "table", "prose"]), v.array(v.array(v.tuple([v.pipe(v.string(), v.regex(/^[A-Z][a-z]+$/)), v.string()])))]));
const Told = inEachLanguage(v.object({ title: v.string(), summary: v.string(), cause: Parts, evidence: Parts, why: v.string() }));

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

const Result = v.object({
  findings: v.array(Finding),
  /** There is none if the judging did not reach its end. */
  conclusion: v.nullable(inEachLanguage(Parts)),
  /** Whether it is about other code than the editor's. */
  isStale: v.boolean(),
});

/** Each part is saved by itself, and a link holds some of them. An empty text means "automatic". */
export const Work = v.object({
  tongue: v.string(),
  tab: v.picklist(["judge", "maps"]),
  code: v.string(),
  language: v.string(),
  problem: v.string(),
  result: v.nullable(Result),
  map: v.nullable(v.object({ text: v.string(), case: Count })),
});

export const NO_WORK: Work = { tongue: "", tab: "judge", code: "", language: "", problem: "", result: null, map: null };

export type Parts = v.InferOutput<typeof Parts>;
export type Finding = v.InferOutput<typeof Finding>;
export type Result = v.InferOutput<typeof Result>;
export type Work = v.InferOutput<typeof Work>;
