// Node's `console`, near enough for a debugging print.
import { type Callback, host, only } from "./host.ts";

const DEEPEST = 2;
const MOST_ITEMS = 100;

function shown(value: unknown, depth = 0): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string" && depth > 0) return `'${value}'`;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > DEEPEST) return "[Object]";
  if (Symbol.iterator in value) {
    const items = [...(value as unknown[])].slice(0, MOST_ITEMS).map((item) => shown(item, depth + 1));
    return `[ ${items.join(", ")} ]`;
  }
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${shown(item, depth + 1)}`);
  return `{ ${fields.join(", ")} }`;
}

function printTo(descriptor: number): Callback {
  return (...values) => {
    const isFormat = typeof values[0] === "string" && values.length > 1;
    const filled = isFormat ? [values.shift().replace(/%[sdi]/g, () => shown(values.shift()))] : [];
    host.write(descriptor, `${[...filled, ...values].map((value) => shown(value)).join(" ")}\n`);
  };
}

const [log, error] = [printTo(1), printTo(2)];
const started = new Map<string, number>();

function timeLog(label = "default"): void {
  const start = started.get(label);
  if (start !== undefined) log(`${label}: ${Date.now() - start}ms`);
}

export const console = only("console", {
  log,
  info: log,
  debug: log,
  table: log,
  dir: log,
  error,
  warn: error,
  trace: error,
  assert: (holds: unknown, ...values: unknown[]) => holds || error("Assertion failed", ...values),
  time: (label = "default") => void started.set(label, Date.now()),
  timeLog,
  timeEnd: timeLog,
});
