// The page's side of the core.
import { type Remote, wrap } from "comlink";
import { Task } from "../latest.ts";
import { language } from "../words/index.ts";
import type { JudgeService } from "./judge-worker.ts";
import type { Questions } from "./types.ts";
import type { Service } from "./worker.ts";

/** `task` ends if the worker fails. */
function start<T>(script: string, task: Task): { service: Remote<T>; end(): void } {
  const worker = new Worker(script, { type: "module" });
  worker.onerror = () => task.end("noDownload");
  return { service: wrap<T>(worker), end: () => worker.terminate() };
}

const life = new Task();
/** It answers what is quick. */
const { service } = start<Service>(CORE_WORKER, life);
export const startJudge = (task: Task) => start<JudgeService>(JUDGE_WORKER, task);

export async function ask<Name extends keyof Questions>(
  name: Name,
  question: Questions[Name][0],
): Promise<Questions[Name][1]> {
  return JSON.parse(await life.wait(service.answer(language, JSON.stringify({ [name]: question }))));
}

/** A file's text, in whatever encoding it was saved. */
export const decode = (bytes: Uint8Array): Promise<string> => life.wait(service.decode(bytes));

/** For one piece of work that needs the judge. Its worker then ends, which frees all the memory that it took. */
export async function withJudge<T>(work: (judge: Remote<JudgeService>) => Promise<T>): Promise<T> {
  const task = new Task();
  const { service, end } = startJudge(task);
  return task.wait(service.load().then(() => work(service))).finally(end);
}

export const catalogue = await ask("catalogue", null);
