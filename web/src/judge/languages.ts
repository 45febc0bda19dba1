// The languages that are recognised. Those with a runtime run here, and the command takes the rest.
import { cpp } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";
import type { RuntimeName } from "../runtimes/protocol.ts";

export interface Language {
  name: string;
  /** What its source is called. */
  file: string;
  /** Each is seldom seen in any other language. */
  signs: RegExp[];
  /** A language that does not run here borrows those of C++, which keeps the first load small. */
  colours: Extension;
  runtime?: RuntimeName;
}

const C_SIGNS = [
  /^\s*#\s*(include|define)\b/m,
  /\b(scanf|printf|getchar|memset)\s*\(/,
  /\b(int|void)\s+main\s*\((?!\s*(final\s+)?[Ss]tring)/,
];

/** Of two that show as many signs, the first is taken. */
export const LANGUAGES: Language[] = [
  {
    name: "Python",
    file: "solution.py",
    colours: pythonLanguage,
    runtime: "python",
    signs: [
      /^\s*(from [\w.]+ import |import \w+( as \w+)?(, *\w+)*\s*$)/m,
      /^\s*(def|for|while|if|class)\b.*:\s*(#.*)?$/m,
      /(?<![\w.])(range|input)\(/,
      /(?<![\w.])print\(.*\)\s*$/m,
    ],
  },
  {
    name: "JavaScript",
    file: "solution.js",
    colours: javascriptLanguage,
    runtime: "javascript",
    signs: [
      /\brequire\s*\(|\bfrom\s+["']/,
      /\bconsole\.log\b|\bprocess\.std/,
      /\bfunction\b\s*\w*\s*\(|===/,
      /\b(const|let)\s+(\w+\s*=|\[)/,
    ],
  },
  { name: "C", file: "solution.c", colours: cpp(), runtime: "clang", signs: C_SIGNS },
  {
    name: "C++",
    file: "solution.cpp",
    colours: cpp(),
    runtime: "clang",
    signs: [
      ...C_SIGNS,
      /#\s*include\s*<(\w+|bits\/.*)>/,
      /\busing namespace\b|\bstd::(?!io\b|collections)/,
      /\b(vector|queue|pair)\s*</,
      /\bpublic:/,
    ],
  },
  {
    name: "Java",
    file: "Main.java",
    colours: cpp(),
    signs: [
      /^\s*import java.*;/m,
      /\bstatic\s+void\s+main\b/,
      /\bSystem\.(out|in)\b/,
      /\bnew (int|char|boolean)\[\w+\]\[/,
      /\bpublic int \w+\(int\[\]\[\]/,
    ],
  },
  {
    name: "Kotlin",
    file: "solution.kt",
    colours: cpp(),
    signs: [/\bfun\s+\w+\s*\(/, /\bval\s/, /\b(readLine|readln|toInt)\(\)|IntArray/],
  },
  {
    name: "C#",
    file: "solution.cs",
    colours: cpp(),
    signs: [/^\s*using System/m, /\bstatic\s+\w+\s+Main\b/, /\bConsole\./, /\bint\.Parse\b|\bMaximumMinutes\b/],
  },
  {
    name: "Go",
    file: "solution.go",
    colours: cpp(),
    signs: [/^package main\s*$/m, /\bfunc\s+\w+\s*\(/, /\bfmt\./, /\w := .*\{$/m],
  },
  {
    name: "Rust",
    file: "solution.rs",
    colours: cpp(),
    signs: [/\bfn\s+\w+\s*\(/, /\blet mut\b/, /\b(println|vec)!/, /^\s*(use std::|impl\b)/m],
  },
];

/** A solution shows its language long before this, and the patterns stay quick. */
const CHARACTERS_READ = 20_000;

export function languageOf(code: string): Language | undefined {
  const start = code.slice(0, CHARACTERS_READ).replace(/\s*\n/g, "\n");
  const scores = LANGUAGES.map(({ signs }) => signs.filter((sign) => sign.test(start)).length);
  return LANGUAGES[scores.indexOf(Math.max(1, ...scores))];
}
