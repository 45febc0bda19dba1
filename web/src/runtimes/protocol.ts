// What the page and a runtime say to each other. A runtime builds and runs programs, in a sandbox.

export type RuntimeName = "python" | "javascript" | "clang";

export interface Program {
  name: string;
  text: string;
  /** Whether it is in LeetCode's form, and a driver must call it. */
  hasDriver: boolean;
}

/** As `src/web/judging.rs` writes it. Times are in seconds, and sizes in bytes. */
export interface Job {
  input: string;
  seconds: number;
  sleep: number;
  memory: number;
  output: number;
  localFiles: string[];
  isChecked: boolean;
}

export type Crash = { Status: number } | "BadAccess" | "Abort" | "DivisionByZero";
export type End = "Success" | { Crash: Crash } | "OutOfTime" | "Asleep" | "OutOfMemory" | "TooMuchOutput";

export interface Outcome {
  end: End;
  seconds: number;
  memory: number;
  stdout: string;
  stderr: string;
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
