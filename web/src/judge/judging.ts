// One judging: it gets the judge and the runtime, builds the program, and lets the judge run it.
import { proxy } from "comlink";
import { ask, startJudge } from "../core/index.ts";
import type { Ending, ErrorReply, JudgeRequest, News, Solution } from "../core/types.ts";
import { STOPPED, type Task } from "../latest.ts";
import { isBrowserLimit, type Run, type RuntimeName } from "../runtimes/protocol.ts";
import { language, say } from "../words/index.ts";
import { describe, type Finding } from "./describe.ts";
import { fairRunner } from "./fairness.ts";
import type { Progress } from "./progress.ts";
import { Sandbox } from "./sandbox.ts";

export interface Watcher {
  readonly progress: Progress;
  found(finding: Finding, isOfGivenInput: boolean): void;
  /** The last finding, now with what watching the program has shown. */
  traced(finding: Finding): void;
}

/** Starting a runtime takes seconds, so the last one is kept for the next judging. */
let kept: { runtime: RuntimeName; sandbox: Sandbox } | undefined;
/** For the same reason, a run whose judging is stopped has this long to end by itself. */
const GRACE_MILLISECONDS = 3000;
/** Resolves when the sandbox has done what it was last asked. */
let idle: Promise<unknown> = Promise.resolve();

export class Judging {
  private readonly core = startJudge();
  private isLoaded = false;
  private built!: { solution: Solution; rejection: string | null; run: Run };

  constructor(
    private readonly task: Task,
    private readonly watcher: Watcher,
  ) {
    this.core.failure.catch((cause) => task.end(cause));
  }

  /** Whether a program for this runtime can be built with no more downloads. */
  isReadyFor(runtime: RuntimeName): boolean {
    return this.isLoaded && kept?.runtime === runtime;
  }

  /** `name` is that of the language. */
  async getReadyFor(runtime: RuntimeName, name: string): Promise<void> {
    const [{ task, watcher }, { service }] = [this, this.core];
    await task.wait(service.load());
    this.isLoaded = true;
    if (kept?.runtime === runtime) return;
    const megabytes = Math.ceil(DOWNLOADS[runtime].bytes / 1e6);
    if (runtime === "clang" && !(await task.wait(service.isDownloaded(runtime))))
      await task.wait(watcher.progress.mayDownload(megabytes));
    const progress = (share: number) => watcher.progress.step(say("downloading", { language: name, megabytes }), share);
    const sandbox = new Sandbox(await task.wait(service.download(runtime, proxy(progress))));
    kept?.sandbox.end(STOPPED);
    kept = { runtime, sandbox };
  }

  async build(solution: Solution): Promise<void> {
    const { task } = this;
    this.watcher.progress.step(say("building"));
    const recognised = await task.wait(ask("recognise", solution));
    const rejection = await this.use((sandbox) => sandbox.build({ ...solution, ...recognised }));
    const run = fairRunner(
      (job) => this.use((sandbox) => sandbox.run(job)),
      () => this.core.service.slowness(),
    );
    this.built = { solution, rejection, run: await task.wait(run) };
  }

  async judge(problem: string | null, given: string | null, showsRun = false): Promise<Ending | ErrorReply> {
    const [{ task }, { solution, rejection }] = [this, this.built];
    const request: JudgeRequest = { solution, rejection, problem, given, showsRun };
    const run = (job: string) => this.built.run(JSON.parse(job)).then(JSON.stringify, (cause) => (task.end(cause), ""));
    // Findings are passed on in their order, and before the conclusion.
    let passedOn = Promise.resolve();
    const passOn = async (news: Exclude<News, { step: string }>): Promise<void> => {
      const finding = await task.wait(describe("traced" in news ? news.traced : news.finding));
      if (!finding) throw new Error("a finding could not be read back");
      if ("traced" in news) this.watcher.traced({ ...finding, replay: news.replay });
      else this.watcher.found(finding, given !== null);
    };
    const tell = (text: string): void => {
      const news: News = JSON.parse(text);
      if (task.isEnded) return;
      if ("step" in news) this.watcher.progress.step(news.step, news.share);
      else passedOn = passedOn.then(() => passOn(news)).catch((cause) => task.end(cause));
    };
    const ending = this.core.service.judge(language, JSON.stringify(request), proxy({ run, tell }));
    return JSON.parse(await task.wait(ending.finally(() => passedOn)));
  }

  close(): void {
    this.task.end();
    this.core.end();
    const timer = setTimeout(() => kept?.sandbox.end(STOPPED), GRACE_MILLISECONDS);
    void idle.then(() => clearTimeout(timer));
  }

  /** After a failure of its own, the sandbox's state is not to be trusted. */
  private async use<T>(request: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    await this.task.wait(idle);
    if (!kept) throw new Error("there is no runtime yet");
    const { sandbox } = kept;
    const work = request(sandbox);
    idle = work.catch((cause) => isBrowserLimit(cause) || sandbox.end(cause));
    return this.task.wait(work);
  }
}
