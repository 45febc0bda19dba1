// C and C++, by Clang.
import type { Runtime } from "../protocol.ts";
import { Compiler } from "./compiler.ts";
import { execute } from "./execute.ts";

export async function start(): Promise<Runtime> {
  const compiler = new Compiler();
  return {
    async build(program, kind) {
      const built = await compiler.build(program, kind);
      if (typeof built === "string") return built;
      const module = await WebAssembly.compile(built.bytes);
      return (job) => execute({ name: program.name, module, checks: built.checks }, job);
    },
  };
}
