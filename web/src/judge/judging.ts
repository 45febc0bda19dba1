// One judging: it gets the judge and the runtime, builds the program, and lets the judge run it.
import { proxy } from "comlink";
import { ask, startJudge } from "../core/index.ts";
import type { Ending, ErrorReply, JudgeRequest, News, Solution } from "../core/types.ts";
import { isBrowserLimit, type Run, type RuntimeName } from "../runtimes/protocol.ts";
import { language, say } from "../words/index.ts";
import { describe, type Finding } from "./describe.ts";
import { fairRunner } from "./fairness.ts";
import { Sandbox } from "./sandbox.ts";

export interface Watcher {
  /** With no `share`, how far along it is is not known. */
  step(text: string, share?: number): void;
  found(finding: Finding, isOfGivenInput: boolean): void;
  /** The last finding, now with what watching the program has shown. */
  traced(finding: Finding): void;
  /** Resolves once the user agrees to a download. */
  mayDownload(megabytes: number): Promise<unknown>;
}

/** Starting a runtime takes seconds, so the last one is kept for the next judging. */
let kept: { runtime: RuntimeName; sandbox: Sandbox } | undefined;
/** For the same reason, a run whose judging is stopped has this long to end by itself. */
const GRACE_MILLISECONDS = 3000;
/** Resolves when the sandbox has done what it was last asked. */
let idle: Promise<unknown> = Promise.resolve();

export class Judging {
  private readonly core = startJudge();
  private readonly ending = Promise.withResolvers<never>();
  private rejection: string | null = null;
  private run!: Run;

  constructor(
    private readonly solution: Solution,
    private readonly watcher: Watcher,
  ) {
    this.core.failure.catch((cause) => this.end(cause));
    this.ending.promise.catch(() => {});
  }

  async build(runtime: RuntimeName): Promise<void> {
    await this.unlessEnded(this.core.service.load());
    if (kept?.runtime !== runtime) {
      const sandbox = new Sandbox(await this.download(runtime));
      kept?.sandbox.end("stopped");
      kept = { runtime, sandbox };
    }
    const { sandbox } = kept;
    this.watcher.step(say("building"));
    const recognised = await this.unlessEnded(ask("recognise", this.solution));
    this.rejection = await this.use(sandbox, () => sandbox.build({ ...this.solution, ...recognised }));
    this.run = await this.unlessEnded(
      fairRunner(
        (job) => this.use(sandbox, () => sandbox.run(job)),
        () => this.core.service.slowness(),
      ),
    );
  }

  async judge(problem: string | null, given: string | null, showsRun = false): Promise<Ending | ErrorReply> {
    const request: JudgeRequest = { solution: this.solution, rejection: this.rejection, problem, given, showsRun };
    const run = (job: string) => this.run(JSON.parse(job)).then(JSON.stringify, (cause) => (this.end(cause), ""));
    // Findings are passed on in their order, before the conclusion, and never once the judging has ended.
    let passedOn = Promise.resolve();
    const passOn = async (news: Exclude<News, { step: string }>): Promise<void> => {
      const finding = await this.unlessEnded(describe("traced" in news ? news.traced : news.finding));
      if (!finding) throw new Error("a finding could not be read back");
      if ("traced" in news) this.watcher.traced({ ...finding, replay: news.replay });
      else this.watcher.found(finding, given !== null);
    };
    const tell = (text: string): void => {
      const news: News = JSON.parse(text);
      if ("step" in news) this.watcher.step(news.step, news.share);
      else passedOn = passedOn.then(() => passOn(news)).catch((cause) => this.end(cause));
    };
    const ending = this.core.service.judge(language, JSON.stringify(request), proxy({ run, tell }));
    return JSON.parse(await this.unlessEnded(ending.finally(() => passedOn)));
  }

  /** Whatever is being waited for fails with `cause`. */
  end(cause: unknown): void {
    this.ending.reject(cause);
    this.core.end();
    const timer = setTimeout(() => kept?.sandbox.end(cause), GRACE_MILLISECONDS);
    void idle.then(() => clearTimeout(timer));
  }

  /** After a failure of its own, the sandbox's state is not to be trusted. */
  private async use<T>(sandbox: Sandbox, request: () => Promise<T>): Promise<T> {
    await this.unlessEnded(idle);
    const work = request();
    idle = work.catch((cause) => isBrowserLimit(cause) || sandbox.end(cause));
    return this.unlessEnded(work);
  }

  private async download(runtime: RuntimeName): Promise<Record<string, Blob>> {
    const [{ service }, megabytes] = [this.core, Math.ceil(DOWNLOADS[runtime].bytes / 1e6)];
    if (runtime === "clang" && !(await this.unlessEnded(service.isDownloaded(runtime))))
      await this.unlessEnded(this.watcher.mayDownload(megabytes));
    const progress = (share: number) =>
      this.watcher.step(say("downloading", { language: this.solution.language, megabytes }), share);
    return this.unlessEnded(service.download(runtime, proxy(progress)));
  }

  private unlessEnded<T>(work: Promise<T>): Promise<T> {
    return Promise.race([this.ending.promise, work]);
  }
}
