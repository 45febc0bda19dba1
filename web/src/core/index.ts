// The page's side of the core.
import { type Remote, wrap } from "comlink";
import { language } from "../words/index.ts";
import type { Questions } from "./types.ts";
import type { Service } from "./worker.ts";

export function startCore(): { service: Remote<Service>; failure: Promise<never>; end(): void } {
  const worker = new Worker(CORE_WORKER, { type: "module" });
  const failure = new Promise<never>((_, fail) => (worker.onerror = () => fail("noDownload")));
  return { service: wrap<Service>(worker), failure, end: () => worker.terminate() };
}

/** It answers what is quick. Each judging has a core of its own. */
export const core = startCore();

export async function ask<Name extends keyof Questions>(
  name: Name,
  question: Questions[Name][0],
): Promise<Questions[Name][1]> {
  return JSON.parse(
    await Promise.race([core.service.answer(language, JSON.stringify({ [name]: question })), core.failure]),
  );
}

export const catalogue = await ask("catalogue", null);
