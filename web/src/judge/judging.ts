// One judging: it gets the judge and the runtime, builds the program, and lets the judge run it.
import { proxy } from "comlink";
import { ask, startJudge } from "../core/index.ts";
import type {
  Ending,
  ErrorReply,
  JudgeRequest,
  News,
  Solution,
  SubmissionRequest,
  SubmissionResult,
  SubmissionWork,
} from "../core/types.ts";
import { Latest, STOPPED, type Task } from "../latest.ts";
import { asBrowserLimit, isBrowserLimit, type Run, type RuntimeName } from "../runtimes/protocol.ts";
import { language, say } from "../words/index.ts";
import { COMMAND_PAGE } from "../page.ts";
import { describe, type Finding } from "./describe.ts";
import { fairRunner } from "./fairness.ts";
import type { Progress } from "./progress.ts";
import { Sandbox } from "./sandbox.ts";

export interface Watcher {
  found(finding: Finding, isOfGivenInput: boolean): void;
  /** The last finding, now with what watching the program has shown. */
  traced(finding: Finding): void;
}

/** There is one sandbox, so there is one judging at a time. */
export const judgings = new Latest();

/** Whether a judging ended for a cause that says nothing of the program. The cause is then its own word. */
export const isInterruption = (cause: unknown) => cause === STOPPED || cause === "noDownload" || cause === "declined";

/** Starting a runtime takes seconds, so the last one is kept for the next judging. */
let kept: { runtime: RuntimeName; sandbox: Sandbox } | undefined;
/** For the same reason, a run whose judging is stopped has this long to end by itself. */
const GRACE_MILLISECONDS = 3000;
/** Resolves when the sandbox has done what it was last asked. */
let idle: Promise<unknown> = Promise.resolve();

export class Judging {
  private readonly core: ReturnType<typeof startJudge>;
  private isLoaded = false;
  private built!: { solution: Solution; rejection: string | null; run: Run };

  constructor(
    private readonly task: Task,
    private readonly progress: Progress,
    private readonly watcher?: Watcher,
  ) {
    this.core = startJudge(task);
  }

  /** Whether a program for this runtime can be built with no more downloads. */
  isReadyFor(runtime: RuntimeName): boolean {
    return this.isLoaded && kept?.runtime === runtime;
  }

  async load(): Promise<void> {
    if (!this.isLoaded) await this.task.wait(this.core.service.load());
    this.isLoaded = true;
  }

  /** `name` is that of the language. */
  async getReadyFor(runtime: RuntimeName, name: string): Promise<void> {
    const [{ task, progress }, { service }] = [this, this.core];
    await this.load();
    if (kept?.runtime === runtime) return;
    const megabytes = Math.ceil(DOWNLOADS[runtime].bytes / 1e6);
    if (runtime === "clang" && !(await task.wait(service.isDownloaded(runtime))))
      await task.wait(progress.mayDownload(megabytes));
    const tell = (share: number) => progress.step(say("downloading", { language: name, megabytes }), share);
    const sandbox = new Sandbox(await task.wait(service.download(runtime, proxy(tell))));
    kept?.sandbox.end(STOPPED);
    kept = { runtime, sandbox };
  }

  async build(solution: Solution, headers: Record<string, string> = {}): Promise<void> {
    const { task } = this;
    this.progress.step(say("building"));
    const recognised = await task.wait(ask("recognise", solution));
    const rejection = await this.use((sandbox) => sandbox.build({ ...solution, ...recognised, headers }));
    const run = fairRunner(
      (job) => this.use((sandbox) => sandbox.run(job)),
      () => this.core.service.slowness(),
    );
    this.built = { solution, rejection, run: await task.wait(run) };
  }

  /** What the judge is asked about the program that was built. */
  request(problem: string | null, given: string | null = null, showsRun = false): JudgeRequest {
    const { solution, rejection } = this.built;
    return { solution, rejection, problem, given, showsRun };
  }

  async judge(problem: string | null, given: string | null, showsRun = false): Promise<Ending | ErrorReply> {
    const [{ task }, request] = [this, this.request(problem, given, showsRun)];
    const run = (job: string) => this.built.run(JSON.parse(job)).then(JSON.stringify, (cause) => (task.end(cause), ""));
    // Findings are passed on in their order, and before the conclusion.
    let passedOn = Promise.resolve();
    const passOn = async (news: Exclude<News, { step: string }>): Promise<void> => {
      const finding = await task.wait(describe("traced" in news ? news.traced : news.finding));
      if (!finding) throw new Error("a finding could not be read back");
      if ("traced" in news) this.watcher?.traced({ ...finding, replay: news.replay });
      else this.watcher?.found(finding, given !== null);
    };
    const tell = (text: string): void => {
      const news: News = JSON.parse(text);
      if (task.isEnded) return;
      if ("step" in news) this.progress.step(news.step, news.share);
      else passedOn = passedOn.then(() => passOn(news)).catch((cause) => task.end(cause));
    };
    const ending = this.core.service.judge(language, JSON.stringify(request), proxy({ run, tell }));
    return JSON.parse(await task.wait(ending.finally(() => passedOn)));
  }

  /** For a submission in a class. Here a limit of the browser's is a result like any other. */
  async judgeSubmission(path: string, work: SubmissionWork): Promise<SubmissionResult> {
    const request: SubmissionRequest = { path, work, commandPage: COMMAND_PAGE };
    const run = (job: string) => this.built.run(JSON.parse(job)).catch(asBrowserLimit).then(JSON.stringify);
    const tell = (text: string): void => {
      const news: News = JSON.parse(text);
      if ("step" in news && !this.task.isEnded) this.progress.step(news.step, news.share);
    };
    const result = this.core.service.judgeSubmission(language, JSON.stringify(request), proxy({ run, tell }));
    return JSON.parse(await this.task.wait(result));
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
