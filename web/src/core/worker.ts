// The Rust core, in a worker so that the page never waits for it.
import { expose } from "comlink";
import load, { answer, decode, judge } from "../../core/bound/core.js";
import wasm from "../../core/bound/core_bg.wasm";
import { download, isDownloaded } from "./downloads.ts";
import { slowness } from "./slowness.ts";

const loading = load({ module_or_path: new URL(String(wasm), import.meta.url) });

const service = {
  answer: (language: string, question: string) => loading.then(() => answer(language, question)),
  decode: (bytes: Uint8Array) => loading.then(() => decode(bytes)),
  async judge(language: string, request: string, page: Parameters<typeof judge>[2]): Promise<string> {
    await loading;
    // The page must have heard of every finding before it hears the conclusion.
    let lastNews: unknown;
    return judge(language, request, {
      run: (job) => page.run(job),
      tell: (news) => (lastNews = page.tell(news)),
    }).finally(() => lastNews);
  },
  slowness,
  download,
  isDownloaded,
};
export type Service = typeof service;
expose(service);
