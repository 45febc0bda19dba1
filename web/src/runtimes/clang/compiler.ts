// From C or C++ to WebAssembly that acts, as far as it can, like a judge's build for 64-bit Linux.
import driver from "../../../../src/native/toolchain/leetcode/driver.cpp?text" with { type: "text" };
import leetCodePrelude from "../../../../src/native/toolchain/leetcode/prelude.h?text" with { type: "text" };
import likeGcc from "../../../../src/native/toolchain/supplied/like_gcc.h?text" with { type: "text" };
import everyHeader from "../../../../src/native/toolchain/supplied/stdc++.h?text" with { type: "text" };
import type { BuildKind, Program } from "../protocol.ts";
import { lackIn, mended, narrowingIn, WARNINGS } from "./differences.ts";
import { instrument, type Instrumented } from "./instrument.ts";
import support from "./support.c?text" with { type: "text" };
import { type Bytes, Refusal, tool, words } from "./tools.ts";

/** It lies below the heap, and costs nothing until it is touched. */
export const STACK = 256 << 20;

const TO_LLVM = [
  ...words(`-S -emit-llvm -Xclang -disable-llvm-passes -gline-tables-only -ferror-limit=5 -fno-color-diagnostics
    -DONLINE_JUDGE -DBOJ -idirafter supplied -fno-finite-loops -fsanitize-trap=all -Wno-everything
    -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN`),
  ...WARNINGS.map((warning) => `-W${warning}`),
];
const C = words("-x c -std=gnu11");
const CPP = words("-x c++ -fno-exceptions");

const OPTIMISATION: Record<BuildKind, string> = { plain: "-O2", rewritten: "-O1", checked: "-O0" };
/** Address 0 can be read in WebAssembly, and a missing `return` does no harm, so every build must look for both. */
const CHECKS = "-fsanitize=null,return";
const MORE_CHECKS = words(`-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE`);
/** These call `support.c`, and go on. They slow a program down, so only one that may have a `long` gets them. */
const LONG_CHECKS = words("-fsanitize=signed-integer-overflow -fno-sanitize-trap=signed-integer-overflow");
const HAS_LONG = /(?<!\blong\s+)\blong\b(?!\s+(?:long|double)\b)|\b\d+[lL]\b/;

const LINKING = words(`-Wl,--stack-first,-z,stack-size=${STACK},--wrap=sbrk,--wrap=free,--fatal-warnings,--strip-all
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman`);

export interface Built extends Pick<Instrumented, "checks"> {
  bytes: Bytes;
}

export class Compiler {
  private readonly support = tool("clang", words("-c -O2 support.c"), { "support.c": support });
  /** The one that the last plain build was made in. */
  private dialect: string[] = [];

  /** Gives the compiler's message, if it refuses the program. */
  async build(program: Program, kind: BuildKind): Promise<Built | string> {
    try {
      return await (kind === "plain" ? this.inAnyDialect(program) : this.inDialect(program, kind));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const lack = kind === "plain" && lackIn(error.message, program);
      if (lack) throw lack;
      // The warnings were asked for only to be read here.
      return error.message.replace(/^.*: warning: .*\n(?:\s.*\n|.*: note: .*\n)*/gm, "");
    }
  }

  /** If no dialect takes the program, the refusal is from the one that got furthest. */
  private async inAnyDialect(program: Program): Promise<Built> {
    const { name, cppStandards } = program;
    const asCpp = cppStandards.map((standard) => [...CPP, `-std=${standard}`]);
    const progress = ({ message }: Refusal): number =>
      Number(message.match(`(?:^|\n)${name}:(\\d+):\\d+: (?:fatal )?error`)?.[1] ?? Infinity);
    let furthest: Refusal | undefined;
    // Many a `.c` file is C++.
    for (this.dialect of name.endsWith(".c") ? [C, ...asCpp] : asCpp) {
      try {
        return await this.inDialect(program, "plain");
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!furthest || progress(error) > progress(furthest)) furthest = error;
      }
    }
    throw furthest;
  }

  private async inDialect(program: Program, kind: BuildKind): Promise<Built> {
    const llvm = await this.toLlvm(program, kind);
    // The linker would let it pass.
    if (!llvm.includes("@__main_")) throw new Refusal("undefined reference to `main'");
    const { code, checks } = instrument(llvm, program.name, kind);
    const flags = words(`-c -w ${OPTIMISATION[kind]} -fsanitize-coverage=bb,trace-pc solution.ll`);
    const object = await tool("clang", flags, { "solution.ll": code });
    const objects = { "solution.o": object.made, "support.o": (await this.support).made };
    return { bytes: (await tool("clang++", [...Object.keys(objects), ...LINKING], objects)).made, checks };
  }

  private async toLlvm(program: Program, kind: BuildKind): Promise<string> {
    const { name, text, headers, hasDriver, cppPrelude } = program;
    const isC = this.dialect === C;
    const files = {
      ...headers,
      // gcc allows it in C, and WebAssembly would never call it.
      [name]: isC ? text.replace(/\bvoid(?=\s+main\s*\()/g, "int") : text,
      "driver.cpp": driver,
      "prelude.h": hasDriver ? leetCodePrelude : isC ? "" : cppPrelude,
      supplied: { "like_gcc.h": likeGcc, bits: { "stdc++.h": everyHeader } },
    };
    const checks = kind === "checked" ? MORE_CHECKS : kind === "plain" && HAS_LONG.test(text) ? LONG_CHECKS : [];
    const sources = ["-include", "prelude.h", ...(hasDriver ? ["-include", name, "driver.cpp"] : [name])];
    try {
      const flags = [...TO_LLVM, ...this.dialect, OPTIMISATION[kind], CHECKS, ...checks, ...sources];
      const { made, warnings } = await tool("clang", flags, files);
      const narrowing = kind === "plain" && narrowingIn(warnings, program);
      if (narrowing) throw narrowing;
      return new TextDecoder().decode(made);
    } catch (error) {
      const other = error instanceof Refusal ? mended(text, error.message) : text;
      if (other === text) throw error;
      return this.toLlvm({ ...program, text: other }, kind);
    }
  }
}
