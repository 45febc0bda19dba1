// What `build/site.js` supplies.

/** What is fetched on first use: its gzipped files by name, and their size in all. */
declare const DOWNLOADS: Record<
  "judge" | import("./runtimes/protocol.ts").RuntimeName,
  { files: Record<string, string>; bytes: number }
>;
declare const CORE_WORKER: string;
declare const JUDGE_WORKER: string;
/** The files that the page needs to start. */
declare const SHELL: string[];
declare const LEARN_TAB: string;

/** What `runtimes/javascript/node/` is bundled into. */
declare const NODE_SCRIPT: string;
/** See `build/node-names.js`. */
declare const NODE_NAMES: Record<string, string[]>;

declare module "runtime" {
  export function start(): Promise<import("./runtimes/protocol.ts").Runtime>;
}

declare module "*?text" {
  const text: string;
  export default text;
}
