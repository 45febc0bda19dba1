// The core's judge, in a worker that lasts for one judging.
import { expose, transfer } from "comlink";
import load, { judge } from "../../core/bound/judge.js";
import type { Files } from "../runtimes/protocol.ts";
import { download, isDownloaded } from "./downloads.ts";
import { slowness } from "./slowness.ts";

const service = {
  /** It must be done before the judge is asked anything. */
  async load(): Promise<void> {
    const files = await download("judge");
    await load({ module_or_path: files["judge.wasm"] });
  },
  judge(language: string, request: string, page: Parameters<typeof judge>[2]): Promise<string> {
    // The page must have heard of every finding before it hears the conclusion.
    let lastNews: unknown;
    return judge(language, request, {
      run: (job) => page.run(job),
      tell: (news) => (lastNews = page.tell(news)),
    }).finally(() => lastNews);
  },
  slowness,
  async download(...request: Parameters<typeof download>): Promise<Files> {
    const files = await download(...request);
    return transfer(files, Object.values(files));
  },
  isDownloaded,
};
export type JudgeService = typeof service;
expose(service);
