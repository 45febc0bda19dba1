// What `build/site.js` supplies.

/** Each runtime's gzipped files by name, and their size in all. */
declare const RUNTIMES: Record<
  import("./runtimes/protocol.ts").RuntimeName,
  { files: Record<string, string>; bytes: number }
>;
declare const CORE_WORKER: string;
/** The files that the page needs to start. */
declare const SHELL: string[];

declare module "runtime" {
  export function start(): Promise<import("./runtimes/protocol.ts").Runtime>;
}

declare module "*?text" {
  const text: string;
  export default text;
}
