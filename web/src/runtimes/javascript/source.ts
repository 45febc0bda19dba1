// A program's text, made ready for QuickJS. Every line keeps its number.
import { type CallExpression, type Function as FunctionNode, parse, type Program } from "acorn";
import { ancestor as walk } from "acorn-walk";
import MagicString from "magic-string";
import { SPREAD, SPREAD_METHODS, WATCH } from "./host.ts";

export interface Source {
  text: string;
  type: "global" | "module";
}

interface ParseError extends SyntaxError {
  pos: number;
}

/** Gives a message like Node's, if the program's syntax is wrong. */
export function prepare(name: string, text: string): Source | string {
  const tree = parseAsNodeDoes(text);
  if (tree instanceof SyntaxError) return syntaxMessage(name, text, tree);
  const edited = new MagicString(text);
  walk(tree, {
    Function(node, _, ancestors) {
      // A method's `async` stands before its name, and so outside its function.
      const { start } = text.startsWith("async", node.start) ? node : ancestors[ancestors.length - 2];
      if (node.async && !node.generator) watchPromise(edited, node, text.indexOf("async", start));
    },
    CallExpression: (node) => spreadAsArray(edited, node),
  });
  const body = edited.toString().replace(/^#!/, "//");
  return tree.sourceType === "module"
    ? { text: body, type: "module" }
    : { text: `(function () {${body}\n}).call(exports)`, type: "global" };
}

/** If it is neither a script nor a module, the one that got further is the one that was meant. */
function parseAsNodeDoes(text: string): Program | ParseError {
  const errors: ParseError[] = [];
  for (const sourceType of ["commonjs", "module"] as const) {
    try {
      return parse(text, { ecmaVersion: "latest", sourceType, preserveParens: true });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      errors.push(error as ParseError);
    }
  }
  return errors.sort((one, other) => other.pos - one.pos)[0];
}

function syntaxMessage(name: string, text: string, { message, pos }: ParseError): string {
  const code = text.trimEnd();
  const cause = pos >= code.length ? "Unexpected end of input" : message.replace(/ \(\d+:\d+\)$/, "");
  return `SyntaxError: ${cause}\n    at ${name}:${code.slice(0, pos).split("\n").length}\n`;
}

/**
 * QuickJS does not tell of a promise that fails with no handler. So an `async` function becomes a plain one, which
 * runs its body as an `async` function and has that promise watched.
 */
function watchPromise(edited: MagicString, { body, expression }: FunctionNode, keyword: number): void {
  const [before, after] = expression ? ["", ""] : ["{ return ", "}"];
  edited.remove(keyword, keyword + "async".length);
  edited.prependRight(body.start, `${before}${WATCH}((async () => `).appendLeft(body.end, `)())${after}`);
}

/** QuickJS takes only 65,534 arguments, and `queue.push(...fires)` may have a million. */
function spreadAsArray(edited: MagicString, { callee, arguments: values }: CallExpression): void {
  if (callee.type !== "MemberExpression" || callee.computed || callee.object.type === "Super") return;
  const { property } = callee;
  if (property.type !== "Identifier" || !SPREAD_METHODS.includes(property.name)) return;
  if (!values.some(({ type }) => type === "SpreadElement")) return;
  edited.appendLeft(property.end, SPREAD);
  edited.prependRight(values[0].start, "[").appendLeft(values[values.length - 1].end, "]");
}
