// One run of a compiled program.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { Meter } from "../meter.ts";
import type { Job, Outcome } from "../protocol.ts";
import { type Built, STACK } from "./compiler.ts";

const PAGE = 4096;
const PAGES_SAMPLED = 256;

/** As a file, and not a terminal, so that C does not write it a line at a time. */
class Output extends ConsoleStdout {
  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

function folderOf(paths: string[], input: Uint8Array): Map<string, Inode> {
  const root = new Map<string, Inode>();
  for (const parts of paths.map((path) => path.split("/"))) {
    const into = (folder: Map<string, Inode>, name: string): Map<string, Inode> => {
      if (!(folder.get(name) instanceof Directory)) folder.set(name, new Directory([]));
      return (folder.get(name) as Directory).contents;
    };
    parts
      .slice(0, -1)
      .reduce(into, root)
      .set(parts[parts.length - 1], new File(input));
  }
  return root;
}

/** A real judge counts only the memory that is touched, and a page of zeros may never have been. */
function isMostlyTouched(heap: Uint8Array): boolean {
  const pages = Array.from({ length: PAGES_SAMPLED }, (_, index) => Math.floor((heap.length * index) / PAGES_SAMPLED));
  return pages.filter((start) => heap.subarray(start, start + PAGE).some(Boolean)).length > PAGES_SAMPLED / 3;
}

interface Executable extends Pick<Built, "checks"> {
  /** Its source's. */
  name: string;
  module: WebAssembly.Module;
}

/** The last two are from `support.c`. */
interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  lastLine(): number;
  failingCheck(): number;
}

export async function execute({ name, module, checks }: Executable, job: Job): Promise<Outcome> {
  const [meter, input] = [new Meter(job), new TextEncoder().encode(job.input)];
  const outputs = [1, 2].map((descriptor) => new Output((bytes) => meter.write(descriptor, bytes)));
  const streams = [
    new OpenFile(new File(input)),
    ...outputs,
    new PreopenDirectory("/", folderOf(meter.inputPaths, input)),
  ];
  const system = new WASI(["solution"], [], streams, { debug: false });
  const imports = {
    wasi_snapshot_preview1: {
      ...system.wasiImport,
      proc_exit: (status: number) => meter.exit(status),
      poll_oneoff: (wish: number) =>
        meter.sleep(Number(wasi.Subscription.read_bytes(new DataView(memory.buffer), wish).timeout) / 1e9),
    },
    meter: {
      checkClock: () => meter.checkClock(),
      refused: () => meter.stop({ limit: "memory" }),
      needsMoreBits: (line: number) => meter.stop({ limit: "bits", line: line || undefined }),
      allocate(end: number, more: number): void {
        if ((end >>> 0) + (more >>> 0) - heapStart <= job.memory) return;
        meter.stop(isMostlyTouched(new Uint8Array(memory.buffer, heapStart)) ? "OutOfMemory" : { limit: "memory" });
      },
    },
  };
  const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
    throw error instanceof RangeError ? { limit: "memory" } : error;
  });
  const exports = instance.exports as unknown as Exports;
  const { memory } = exports;
  const heapStart = memory.buffer.byteLength;
  const outcome = meter.measure(
    () => system.start({ exports }),
    () => memory.buffer.byteLength - STACK,
  );
  // The judge knows these in the words of a library that has exceptions, and of a sanitizer.
  let stderr = outcome.stderr.replace(
    /\b(\w+) was thrown in -fno-exceptions mode/,
    "terminate called after throwing an instance of 'std::$1'",
  );
  const [check, line] = [checks.get(exports.failingCheck()), exports.lastLine()];
  if (check) stderr += `\nruntime error: ${check}`;
  if (line && typeof outcome.end === "object") stderr += `\n    at ${name}:${line}\n`;
  return { ...outcome, stderr };
}
