// The page's side of the core.
import { type Remote, wrap } from "comlink";
import { language } from "../words/index.ts";
import type { JudgeService } from "./judge-worker.ts";
import type { Questions } from "./types.ts";
import type { Service } from "./worker.ts";

function start<T>(script: string): { service: Remote<T>; failure: Promise<never>; end(): void } {
  const worker = new Worker(script, { type: "module" });
  const failure = new Promise<never>((_, fail) => (worker.onerror = () => fail("noDownload")));
  return { service: wrap<T>(worker), failure, end: () => worker.terminate() };
}

/** It answers what is quick. */
export const core = start<Service>(CORE_WORKER);
export const startJudge = () => start<JudgeService>(JUDGE_WORKER);

export async function ask<Name extends keyof Questions>(
  name: Name,
  question: Questions[Name][0],
): Promise<Questions[Name][1]> {
  return JSON.parse(
    await Promise.race([core.service.answer(language, JSON.stringify({ [name]: question })), core.failure]),
  );
}

export const catalogue = await ask("catalogue", null);
