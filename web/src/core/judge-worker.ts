// The core's judge, in a worker that lasts for one judging, or one other piece of work.
import { expose, transfer } from "comlink";
import load, { classPage, classZip, judge, judgeSubmission, openClass } from "../../core/bound/judge.js";
import type { Files } from "../runtimes/protocol.ts";
import { download, isDownloaded } from "./downloads.ts";
import { slowness } from "./slowness.ts";
import type { Dropped } from "./types.ts";

type Page = Parameters<typeof judge>[2];

/** The page must have heard of every finding before it hears the conclusion. */
const inOrder =
  (act: typeof judge) =>
  (language: string, request: string, page: Page): Promise<string> => {
    let lastNews: unknown;
    return act(language, request, {
      run: (job) => page.run(job),
      tell: (news) => (lastNews = page.tell(news)),
    }).finally(() => lastNews);
  };

const service = {
  /** It must be done before the judge is asked anything. */
  async load(): Promise<void> {
    const files = await download("judge");
    await load({ module_or_path: files["judge.wasm"] });
  },
  judge: inOrder(judge),
  judgeSubmission: inOrder(judgeSubmission),
  /** The files are by path. A folder's path ends in `/`. */
  openClass(language: string, files: [string, Blob][]): string {
    const listing: Dropped[] = files.map(([path, { size }]) => ({ path, size }));
    const read = (index: number, length: number) =>
      new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[index][1].slice(0, length)));
    return openClass(language, JSON.stringify(listing), { read });
  },
  classPage,
  classZip,
  slowness,
  async download(...request: Parameters<typeof download>): Promise<Files> {
    const files = await download(...request);
    return transfer(files, Object.values(files));
  },
  isDownloaded,
};
export type JudgeService = typeof service;
expose(service);
