// Adds calls of `support.c` to a program's LLVM code. Not every browser tells where in a function WebAssembly
// stopped, so the program must keep its own line.
import type { BuildKind } from "../protocol.ts";

/** An instruction that may stop the program, or that widens an unsigned number, and the id of its place. */
const INSTRUCTION =
  /^ {2}(?:%[\w.]+ = )?(?:call|load|store|[su]div|[su]rem|zext i32 (%[\w.]+) to i64)\b.*?!dbg !(\d+)/gm;
const DECLARATIONS = `
declare void @__fire_escape_at(i32, i32)
declare void @__fire_escape_widens(i32, i32)
`;

export interface Instrumented {
  code: string;
  /** What each check says when it fails, by its id. */
  checks: Map<number, string>;
}

/** `code` must have been made with line tables, from a source in the file `name`. */
export function instrument(code: string, name: string, kind: BuildKind): Instrumented {
  const nodes = new Map(Array.from(code.matchAll(/^!(\d+) = (.*)/gm), ([, id, node]) => [id, node]));
  const linked = (node: string, field: string): string =>
    nodes.get(node.match(`\\b${field}: !(\\d+)`)?.[1] ?? "") ?? "";
  const checks = new Map<number, string>();

  function callBefore(widened: string | undefined, id: string): string {
    const node = nodes.get(id) ?? "";
    // A failing check has a place of its own, whose name is its message.
    const check = linked(node, "scope").match(
      /__clang_trap_msg\$[^$]*\$(?:.*libc\+\+ Hardening )?(.+?)(?:\\0A)?"/,
    )?.[1];
    const place = check ? linked(node, "inlinedAt") : node;
    const isOwn = linked(linked(place, "scope"), "file").includes(`${name}"`);
    const line = isOwn ? Number(place.match(/line: (\d+)/)?.[1]) : 0;
    if (widened) return line ? `  call void @__fire_escape_widens(i32 ${line}, i32 ${widened})\n` : "";
    if (kind !== "checked" || !(line || check)) return "";
    if (check) checks.set(Number(id), check);
    return `  call void @__fire_escape_at(i32 ${line}, i32 ${check ? id : -1})\n`;
  }

  const withCalls = code.replace(INSTRUCTION, (instruction, widened, id) => callBefore(widened, id) + instruction);
  // With no version, the line tables are dropped, which makes the rest of the build quicker.
  return { code: withCalls.replace("Debug Info Version", "") + DECLARATIONS, checks };
}
