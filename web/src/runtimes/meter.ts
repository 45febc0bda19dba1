// Holds one run to its limits. It stops the program by throwing through it, which spares the sandbox a restart.
import { type BrowserLimit, type End, isBrowserLimit, type Job, type Outcome } from "./protocol.ts";

/** It has room for a rewritten program's log. */
const STDERR_KEPT = 1 << 20;
/** The rest would only be slow to hand over. */
const FLOOD_KEPT = 1 << 18;

/** For a runtime's own work, such as checking a program's syntax. */
export const CHORE: Job = {
  input: "",
  seconds: Infinity,
  sleep: 0,
  memory: 1 << 30,
  output: 1 << 24,
  localFiles: [],
  isChecked: false,
  rewritten: null,
};

class Stopped extends Error {}

export class Meter {
  /** The first cause of a stop. Whatever the program does after that does not count. */
  private cause: End | BrowserLimit | null = null;
  /** Who refused the last request for memory. The program may yet do without it. */
  private refuser: "judge" | "browser" | null = null;
  private readonly started = performance.now();
  private readonly decoders = [new TextDecoder(), new TextDecoder()];
  private stdout = "";
  private slept = 0;
  stderr = "";

  constructor(readonly job: Job) {}

  /** Where the input lies, besides standard input. BOJ runs a program from the root. */
  get inputPaths(): string[] {
    return ["dev/stdin", ...this.job.localFiles.map((path) => path.replace(/^(\.\/)+/, ""))];
  }

  get seconds(): number {
    return (performance.now() - this.started) / 1000;
  }

  stop(cause: End | BrowserLimit): never {
    this.cause ??= cause;
    throw new Stopped();
  }

  exit(status: number): never {
    this.stop(status % 256 === 0 ? "Success" : { Crash: { Status: status & 255 } });
  }

  checkClock(): void {
    if (this.cause !== null || this.seconds > this.job.seconds) this.stop("OutOfTime");
  }

  /** Sleep is counted, and not waited for. */
  sleep(seconds: number): void {
    this.slept += seconds;
    if (this.slept > this.job.sleep) this.stop("Asleep");
  }

  write(descriptor: number, data: string | Uint8Array): void {
    // Some loops in C never look at the clock, and the sandbox's watchdog would lose what they wrote.
    this.checkClock();
    const text = typeof data === "string" ? data : this.decoders[descriptor - 1].decode(data, { stream: true });
    if (descriptor === 1) this.stdout += text;
    else this.stderr += text;
    // A cut copies the text, so it is made seldom.
    if (this.stderr.length > 2 * STDERR_KEPT) this.stderr = this.stderr.slice(-STDERR_KEPT);
    if (this.stdout.length > this.job.output) this.stop("TooMuchOutput");
  }

  /** Lets an interpreter's memory grow only as far as the limit. */
  guard(memory: WebAssembly.Memory): void {
    memory.grow = (pages) => {
      const isAllowed = memory.buffer.byteLength + pages * 65536 <= this.job.memory;
      this.refuser = isAllowed ? "browser" : "judge";
      if (!isAllowed) throw new RangeError();
      const before = WebAssembly.Memory.prototype.grow.call(memory, pages);
      this.refuser = null;
      return before;
    };
  }

  /** Runs the program. `memory` tells what it has used. */
  measure(run: () => void, memory: () => number): Outcome {
    try {
      run();
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (/call stack|too much recursion/i.test(error.message)) this.cause ??= { limit: "stack" };
      if (error instanceof WebAssembly.RuntimeError) {
        this.cause ??= {
          Crash: /by zero/i.test(error.message)
            ? "DivisionByZero"
            : /unreachable|abort/i.test(error.message)
              ? "Abort"
              : "BadAccess",
        };
      }
      if (this.cause === null) throw error;
    }
    let end = this.cause ?? "Success";
    if (typeof end === "object" && this.refuser) end = this.refuser === "judge" ? "OutOfMemory" : { limit: "memory" };
    if (isBrowserLimit(end)) throw end;
    const stdout = end === "TooMuchOutput" ? this.stdout.slice(0, FLOOD_KEPT) : this.stdout;
    return {
      end,
      seconds: this.seconds,
      memory: memory(),
      stdout: stdout.toWellFormed(),
      stderr: this.stderr.slice(-STDERR_KEPT).toWellFormed(),
    };
  }
}
