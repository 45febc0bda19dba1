// C and C++, by Clang.
import type { Outcome, Runtime } from "../protocol.ts";
import { Compiler, tool } from "./compiler.ts";
import { execute } from "./execute.ts";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

export async function start(): Promise<Runtime> {
  Object.assign(Error, { stackTraceLimit: 32 });
  const compiler = new Compiler();
  return {
    async build(program, kind) {
      const bytes = await (kind === "plain" ? compiler.inAnyDialect(program) : compiler.build(program, kind));
      if (typeof bytes === "string") return bytes;
      const module = await WebAssembly.compile(bytes);
      if (kind !== "checked") return (job) => execute(module, job);
      return async (job) => {
        let stack = "";
        const outcome = await execute(module, job, (trap) => (stack = trap.stack ?? ""));
        return stack ? withPlaces(outcome, bytes, stack) : outcome;
      };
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
async function withPlaces(outcome: Outcome, bytes: Uint8Array, stack: string): Promise<Outcome> {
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
