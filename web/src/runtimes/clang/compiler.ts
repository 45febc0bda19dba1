// From C or C++ to WebAssembly that acts, as far as it can, like a judge's build for 64-bit Linux.
import { commands, Exit, type Tree } from "@yowasp/clang";
import driver from "../../../../src/native/toolchain/leetcode/driver.cpp?text" with { type: "text" };
import prelude from "../../../../src/native/toolchain/leetcode/prelude.h?text" with { type: "text" };
import everyHeader from "../../../../src/native/toolchain/supplied/stdc++.h?text" with { type: "text" };
import type { BrowserLimit, BuildKind, Program } from "../protocol.ts";
import support from "./support.c?text" with { type: "text" };

/** It lies below the heap, and costs nothing until it is touched. */
export const STACK = 256 << 20;

const words = (text: string): string[] => text.trim().split(/\s+/);
const COMMON =
  words(`-c -w -DONLINE_JUDGE -DBOJ -idirafter supplied -fno-finite-loops -ferror-limit=5 -fno-color-diagnostics
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -fsanitize-coverage=bb,trace-pc -fsanitize-trap=all`);
const C = words(
  "-x c -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch",
);
const CPP = words("-x c++ -fno-exceptions -fno-strict-return -Wno-narrowing -Wno-register");
/** Address 0 can be read in WebAssembly, so every build must look for it. */
const FLAGS: Record<BuildKind, string[]> = {
  plain: words("-O2 -fsanitize=null"),
  rewritten: words("-O1 -fsanitize=null"),
  checked: words(
    "-gline-tables-only -fsanitize=null,bounds,signed-integer-overflow,integer-divide-by-zero -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  ),
};
const LINKING = words(`-Wl,--stack-first,-z,stack-size=${STACK},--wrap=sbrk,--fatal-warnings
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman`);

/** What gcc and its library have, and these do not. */
const LACKING = [
  /'(.+)' file not found/,
  /cannot use '(try|throw)' with exceptions disabled/,
  /(variable-sized object may not be initialized)/,
  /(function definition is not allowed here)/,
  /(?:undeclared identifier|no member named) '(_[A-Za-z_]\w*|\w+_unlocked)'/,
  /undefined symbol: (_\w+|\w+_unlocked)/,
  /(function signature mismatch: .+|memory too (?:small|large)|array is too large)/,
];

/** What a tool prints. Its files are very slow to write, so each is sent to standard output. */
export async function tool(name: string, flags: string[], files: Tree): Promise<Uint8Array<ArrayBuffer> | string> {
  const [output, message]: Uint8Array<ArrayBuffer>[][] = [[], []];
  const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && chunks.push(bytes.slice()));
  try {
    await commands[name as keyof typeof commands](flags, files, {
      stdout: into(output),
      stderr: into(message),
      fetchProgress() {},
    });
    return new Uint8Array(await new Blob(output).arrayBuffer());
  } catch (error) {
    if (error instanceof Exit) return new Blob(message).text();
    throw error;
  }
}

/** `long` has only 32 bits here. Strings and comments are passed over, but for their formats. */
function withWideLong(text: string): string {
  const piece =
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\blong(?:\s+(?:long|double))+\b|\b(long)\b|\b(U?)(LONG_M(?:AX|IN))\b|\b(\d\w*?(?<![lL])[lL])\b/g;
  return text.replace(piece, (all, long, sign, limit, number) => {
    if (long) return "long long";
    if (limit) return `${sign}L${limit}`;
    return number ? number + number.at(-1) : all.replace(/(%\d*)l([diu])/g, "$1ll$2");
  });
}

export class Compiler {
  private support: Promise<Uint8Array | string> | undefined;
  /** The one that the last plain build was made in. */
  private dialect: string[] = [];

  /** Makes the plain build. If no dialect takes the program, the message is from the one that got furthest. */
  async inAnyDialect(program: Program): Promise<Uint8Array<ArrayBuffer> | string> {
    const { name, cppStandards } = program;
    const asCpp = cppStandards.map((standard) => [...CPP, `-std=${standard}`]);
    const progress = (message: string): number =>
      Number(message.match(`(?:^|\n)${name}:(\\d+):\\d+: (?:fatal )?error`)?.[1] ?? Infinity);
    let furthest: string | undefined;
    // Many a `.c` file is C++.
    for (this.dialect of name.endsWith(".c") ? [[...C, "-std=gnu11"], ...asCpp] : asCpp) {
      const built = await this.build(program, "plain");
      if (typeof built !== "string") return built;
      if (furthest === undefined || progress(built) > progress(furthest)) furthest = built;
    }
    const firstError = furthest?.match(/.*error: .*/)?.[0] ?? "";
    const lacking = LACKING.map((pattern) => firstError.match(pattern)).find(Boolean);
    if (lacking) throw { limit: "feature", name: lacking[1] } satisfies BrowserLimit;
    return furthest ?? "";
  }

  async build({ name, text, hasDriver }: Program, kind: BuildKind): Promise<Uint8Array<ArrayBuffer> | string> {
    // gcc allows it in C, and WebAssembly would never call it.
    const source = this.dialect.includes("c") ? text.replace(/\bvoid(?=\s+main\s*\()/g, "int") : text;
    const files = {
      [name]: withWideLong(source),
      "driver.cpp": driver,
      "prelude.h": prelude,
      supplied: { bits: { "stdc++.h": everyHeader } },
    };
    const sources = hasDriver ? ["-include", "prelude.h", "-include", name, "driver.cpp"] : [name];
    const object = await tool("clang", [...COMMON, ...this.dialect, ...FLAGS[kind], ...sources, "-o", "-"], files);
    if (typeof object === "string") return object.replaceAll(`./${name}`, name);
    // The linker would let it pass.
    if (!new TextDecoder().decode(object).includes("__main_")) return "undefined reference to `main'";
    this.support ??= tool("clang", words("-c -O2 support.c -o -"), { "support.c": support });
    const stripping = kind === "checked" ? [] : ["-Wl,--strip-all"];
    return tool("clang++", ["solution.o", "support.o", ...LINKING, ...stripping, "-o", "-"], {
      "solution.o": object,
      "support.o": await this.support,
    });
  }
}
