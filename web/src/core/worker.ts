// The Rust core, in a worker so that the page never waits for it.
import { expose } from "comlink";
import load, { answer, decode, judge } from "../../core/bound/core.js";
import wasm from "../../core/bound/core_bg.wasm";
import { download, isDownloaded } from "./downloads.ts";

/** What the loop below takes on a usual computer. */
const USUAL_MILLISECONDS = 40;

const loading = load({ module_or_path: new URL(String(wasm), import.meta.url) });

/** How many times slower than a usual computer this one is just now, other work included. */
function slowness(): number {
  const started = performance.now();
  let state = 1;
  for (let round = 0; round < 2e7 || state === 0; round++) state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
  return Math.max(1, Math.floor((performance.now() - started) / USUAL_MILLISECONDS));
}

const service = {
  answer: (language: string, question: string) => loading.then(() => answer(language, question)),
  decode: (bytes: Uint8Array) => loading.then(() => decode(bytes)),
  async judge(language: string, request: string, page: Parameters<typeof judge>[2]): Promise<string> {
    await loading;
    // The page must have heard of every finding before it hears the conclusion.
    let lastNews: unknown;
    return judge(language, request, { run: (job) => page.run(job), tell: (news) => (lastNews = page.tell(news)) }).finally(() => lastNews);
  },
  slowness,
  download,
  isDownloaded,
};
export type Service = typeof service;
expose(service);
