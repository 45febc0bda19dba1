// A worker for a runtime. Made from a `data:` address, it has no origin, and so none of the page's
// storage. It inherits the page's security policy, which allows no connection. The address holds the
// runtime's whole script, as such a worker can load nothing in WebKit.
import { type Remote, wrap } from "comlink";
import { toBase64 } from "../base64.ts";
import { Task } from "../latest.ts";
import type { Builds } from "../runtimes/builds.ts";
import { type Files, isBrowserLimit, type Job, NOT_RUN, type Outcome, type Program } from "../runtimes/protocol.ts";

/** A runtime stops a program itself, unless that is inside one long call. Then it has this long more. */
const GRACE_SECONDS = 2;

export class Sandbox {
  private running: { worker: Worker; builds: Remote<Builds>; life: Task } | null = null;
  /** What to build again after a restart. */
  private program: Program | null = null;

  constructor(private readonly files: Files) {}

  async build(program: Program): Promise<string | null> {
    this.program = program;
    return this.ask((builds) => builds.build(program));
  }

  async run(job: Job): Promise<Outcome> {
    if (!this.running && this.program) await this.build(this.program);
    const { isChecked, rewritten } = job;
    try {
      if (isChecked || rewritten !== null) await this.ask((builds) => builds.prepare({ isChecked, rewritten }));
      return await this.runWithWatchdog(job);
    } catch (cause) {
      if (rewritten === null) throw cause;
      // The judging goes on, so a runtime that may be broken is started again.
      if (!isBrowserLimit(cause)) this.end(cause);
      return NOT_RUN;
    }
  }

  /** Whatever is being waited for fails with `cause`. The next request starts a new worker. */
  end(cause: unknown): void {
    this.running?.worker.terminate();
    this.running?.life.end(cause);
    this.running = null;
  }

  private async runWithWatchdog(job: Job): Promise<Outcome> {
    const timedOut: Outcome = { end: "OutOfTime", seconds: job.seconds, memory: 0, stdout: "", stderr: "" };
    const watchdog = setTimeout(() => this.end(timedOut), (job.seconds + GRACE_SECONDS) * 1000);
    try {
      return await this.ask((builds) => builds.run(job));
    } catch (cause) {
      if (cause === timedOut) return timedOut;
      throw cause;
    } finally {
      clearTimeout(watchdog);
    }
  }

  private ask<T>(request: (builds: Remote<Builds>) => Promise<T>): Promise<T> {
    if (!this.running) {
      const script = toBase64(this.files["runtime.js"]);
      const worker = new Worker(`data:text/javascript;base64,${script}`, { type: "module" });
      const { port1, port2 } = new MessageChannel();
      worker.onerror = (event) => this.end(new Error(event.message));
      worker.postMessage(this.files, [port2]);
      this.running = { worker, builds: wrap(port1), life: new Task() };
    }
    return this.running.life.wait(request(this.running.builds));
  }
}
