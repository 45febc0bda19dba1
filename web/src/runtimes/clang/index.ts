// C and C++, by Clang.
import type { Outcome, Runtime } from "../protocol.ts";
import { Compiler, tool } from "./compiler.ts";
import { execute } from "./execute.ts";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

interface Build {
  bytes: Uint8Array;
  module: WebAssembly.Module;
}

const loaded = async (bytes: Uint8Array<ArrayBuffer>): Promise<Build> => ({
  bytes,
  module: await WebAssembly.compile(bytes),
});

export async function start(): Promise<Runtime> {
  Object.assign(Error, { stackTraceLimit: 32 });
  let compiler: Compiler;
  let plain: Build;
  /** It is null if it could not be built. */
  let checked: Build | null | undefined;
  return {
    async build(program) {
      [compiler, checked] = [new Compiler(program), undefined];
      const built = await compiler.plain();
      if (typeof built === "string") return built;
      plain = await loaded(built);
      return null;
    },
    async buildChecked() {
      if (checked !== undefined) return;
      const built = await compiler.checked();
      checked = typeof built === "string" ? null : await loaded(built);
    },
    async run(job) {
      if (!job.isChecked || !checked) return execute(plain.module, job);
      let stack = "";
      const outcome = await execute(checked.module, job, (trap) => (stack = trap.stack ?? ""));
      return stack ? withPlaces(outcome, checked, stack) : outcome;
    },
  };
}

/** A stack gives places in the file, and the line table gives places in its section of code. */
function codeStart(bytes: Uint8Array): number {
  for (let at = HEADER_BYTES; ;) {
    const section = bytes[at++];
    let [size, shift] = [0, 0];
    do size |= (bytes[at] & 127) << (7 * shift++);
    while (bytes[at++] > 127);
    if (section === CODE_SECTION) return at;
    at += size;
  }
}

/** Adds what a sanitizer would print: the check that failed, and the lines that led to it. */
async function withPlaces(outcome: Outcome, { bytes }: Build, stack: string): Promise<Outcome> {
  const addresses = [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map(([, address]) =>
    String(Number(address) - codeStart(bytes)),
  );
  const printed = await tool("symbolizer", ["--obj=solution.wasm", "--pretty-print", "--basenames", ...addresses], {
    "solution.wasm": bytes,
  });
  const places = typeof printed === "string" ? "" : new TextDecoder().decode(printed);
  const check = places.match(/__clang_trap_msg\$[^$]*\$(?:.*libc\+\+ Hardening )?(.+?)(?: at |\n)/)?.[1];
  return {
    ...outcome,
    stderr: `${outcome.stderr}\n${check ? `runtime error: ${check}\n` : ""}${places.replace(/.*__clang_trap_msg.*\n|.*:0:0\n/g, "")}`,
  };
}
