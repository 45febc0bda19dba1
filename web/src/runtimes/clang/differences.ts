// Where this compiler differs from a judge's gcc for 64-bit Linux, told by its own messages.
import { type BrowserLimit, lineIn, type Program } from "../protocol.ts";

/** What gcc and its library are known to have, and these do not. Any other name that is missing is the program's fault. */
const LACKING = [
  /'((?:ext|tr1|parallel)\/[\w/.]+|bits\/(?:extc|stdtr1c)\+\+\.h|\w*intrin\.h|sys\/wait\.h)' file not found/,
  /cannot use '(try|throw)' with exceptions disabled/,
  /(variable-sized object may not be initialized)/,
  /(?:identifier|member named) '(__gcd|__lg|__gnu_\w+|_Find_(?:first|next)|(?:f?get|f?put|fread|fwrite)\w*_unlocked)'/,
  /undefined symbol: (__cxa_\w+|\w+_unlocked)/,
  /(function signature mismatch: .+|memory too (?:small|large)|array is too large)/,
];

export function lackIn(message: string, program: Program): BrowserLimit | undefined {
  const error = message.match(/.*error: .*/)?.[0] ?? "";
  const name = LACKING.map((pattern) => error.match(pattern)?.[1]).find(Boolean);
  return name ? { limit: "feature", name, line: lineIn(error, program) } : undefined;
}

/** An array, with an initialiser of zeros. */
const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{(?:[\s{},0]|false)*\}/g;

/** Each is an error of Clang's for something that gcc takes, and how to say the same in words that both take. */
const MENDS: [RegExp, (text: string, found: string) => string][] = [
  [
    // A function that returns nothing is called before it is declared.
    /conflicting types for '(\w+)'\n.*\bvoid\s+\1\b.*\n.*\n.*previous implicit declaration/,
    (text, name) => `void ${name}();\n#line 1\n${text}`,
  ],
  [
    // An array's size is not a constant. Another variable of the same declaration sets it to zeros.
    /variable-sized object may not be initialized\n.*?\|(.*)/,
    (text, line) =>
      text.replace(line.trim(), (code) =>
        code.replace(ZEROED_ARRAY, "$1$2, *$1_zeroed = decltype($1_zeroed)(__builtin_memset($1, 0, sizeof $1))"),
      ),
  ],
];

/** The text, changed so that it may get past the errors in `message`. */
export function mended(text: string, message: string): string {
  for (const [error, mend] of MENDS)
    for (const [, found] of message.matchAll(new RegExp(error, "g"))) text = mend(text, found);
  return text;
}

/** The warnings that `narrowingIn` reads. */
export const WARNINGS = ["format", "constant-conversion", "literal-conversion", "shift-count-overflow"];

/**
 * `long` and `size_t` have 32 bits here, and each argument of `printf` takes only its own size. This finds a constant
 * or a format for which that matters. `instrument.ts` and `support.c` find the values that come as the program runs.
 */
export function narrowingIn(warnings: string, program: Program): BrowserLimit | undefined {
  for (const [place, warning, code] of warnings.matchAll(/^.*warning: (.*)\n(.*)/gm)) {
    const [, wanted, given] = warning.match(/format specifies type (.*) but the argument has type (.*)/) ?? [];
    const isWide = (type: string): boolean => type.includes("long long");
    // An `int` takes the low half of a wider number in both, but then the next argument is looked for in the wrong place.
    const matters = wanted
      ? isWide(wanted) !== isWide(given) && (wanted.includes("long") || /printf.*%.*%/.test(code))
      : /to '(?:unsigned )?long'|to .*aka '(?:unsigned )?long'/.test(warning) || /\dU?L\s*<</i.test(code);
    if (matters) return { limit: "bits", line: lineIn(place, program) };
  }
}
