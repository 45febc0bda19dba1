// What the page and a runtime say to each other. A runtime builds and runs programs, in a sandbox.
import type { BrowserLimit as Limit, PageJob as Job, PageOutcome as Outcome, Recognised } from "../core/types.ts";

export type { Crash, End } from "../core/types.ts";
export type { Job, Outcome };

export type RuntimeName = "python" | "javascript" | "clang";

/** A runtime's, by name. `runtime.js` is its script. */
export type Files = Record<string, ArrayBuffer>;

export interface Program extends Pick<Recognised, "hasDriver" | "cppStandards" | "cppPrelude"> {
  name: string;
  text: string;
  /** The texts of those that it may include, by name. */
  headers: Record<string, string>;
}

/** Thrown where the browser lacks what a real judge has. It ends the judging, and is never a verdict. */
export type BrowserLimit = Limit & {
  /** The program's line that met the limit, where that is known. */
  line?: number;
};

/** The first line of the program that a compiler's message or a stack names. */
export function lineIn(message: string, { name }: Pick<Program, "name">): number | undefined {
  return Number(message.match(`\\b${name}:(\\d+)`)?.[1]) || undefined;
}

export function isBrowserLimit(thrown: unknown): thrown is BrowserLimit {
  return typeof thrown === "object" && thrown !== null && "limit" in thrown;
}

/** Whatever else goes wrong in a judging is no fault of the program's either. */
export function asBrowserLimit(thrown: unknown): BrowserLimit {
  return isBrowserLimit(thrown) ? thrown : { limit: "failure", name: String(thrown) };
}

export type Run = (job: Job) => Promise<Outcome>;

/** A checked build stops at a bad access. A rewritten one is of the program with logging added. */
export type BuildKind = "plain" | "checked" | "rewritten";

export interface Runtime {
  /** Gives the compiler's message, if it refuses the program. A program's plain build comes before its others. */
  build(program: Program, kind: BuildKind): Promise<Run | string>;
}

/** What a rewritten source gives if it cannot be run. The learner did not write it, so there is nothing to tell. */
export const NOT_RUN: Outcome = { end: { Crash: { Status: 1 } }, seconds: 0, memory: 0, stdout: "", stderr: "" };
