// What the page and a runtime say to each other. A runtime builds and runs programs, in a sandbox.
import type { PageJob as Job, PageOutcome as Outcome, Recognised } from "../core/types.ts";

export type { Crash, End } from "../core/types.ts";
export type { Job, Outcome };

export type RuntimeName = "python" | "javascript" | "clang";

export interface Program extends Pick<Recognised, "hasDriver" | "cppStandards"> {
  name: string;
  text: string;
}

/** Thrown where the browser lacks what a real judge has. It ends the judging, and is never a verdict. */
export interface BrowserLimit {
  limit: "stack" | "memory" | "speed" | "feature";
  /** Of a feature. */
  name?: string;
}

export function isBrowserLimit(thrown: unknown): thrown is BrowserLimit {
  return typeof thrown === "object" && thrown !== null && "limit" in thrown;
}

export interface Runtime {
  /** Gives the compiler's message, if it refuses the program. */
  build(program: Program): Promise<string | null>;
  /** Readies the build that stops at a bad access, which is slow and seldom needed. */
  buildChecked?(): Promise<void>;
  run(job: Job): Promise<Outcome>;
}
