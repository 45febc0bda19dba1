// The part of Node that solutions use. It runs inside QuickJS, before the program.
import { NEXT_EVENT, SPREAD, SPREAD_METHODS, WATCH } from "../host.ts";
import { Buffer } from "./bytes.ts";
import { console } from "./console.ts";
import { clearTimeout, Emitter, fireNextTimer, once, setTimeout } from "./events.ts";
import { fs, writeStream } from "./files.ts";
import { type Callback, host, lacking, only } from "./host.ts";
import { throwUnhandled, watch, watchEveryPromise } from "./promises.ts";
import { createInterface } from "./readline.ts";

const soon = (act: Callback, ...values: unknown[]): void => void Promise.resolve().then(() => act(...values));
const join = (...parts: string[]): string => parts.filter((part) => part !== ".").join("/");

const process = Object.assign(new Emitter(), {
  platform: "linux",
  argv: ["node", "solution.js"],
  // Some tell BOJ from their own computer by the flag that it runs them with.
  execArgv: ["--stack-size=65536"],
  env: {},
  exitCode: 0,
  nextTick: soon,
  cwd: () => ".",
  stdin: fs.createReadStream(0),
  stdout: writeStream(1),
  stderr: writeStream(2),
  exit(status?: number): never {
    process.emit("exit");
    host.exit(status ?? process.exitCode);
  },
});

const MODULES: Record<string, object | undefined> = {
  console,
  events: Object.assign(Emitter, { once, EventEmitter: Emitter }),
  fs,
  os: { EOL: "\n" },
  path: { join, resolve: join },
  process,
  readline: { createInterface },
  "readline/promises": { createInterface },
};

function require(path: string): object {
  const name = path.replace("node:", "");
  if (!host.nodeHas("require", name))
    throw Object.assign(new Error(`Cannot find module '${path}'`), { code: "MODULE_NOT_FOUND" });
  const use = () => (lacking(name) as Callback)();
  return only(name, MODULES[name] ?? use);
}

function structuredClone(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(structuredClone);
  if (Symbol.iterator in value) return Reflect.construct(value.constructor, [structuredClone([...(value as [])])]);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, structuredClone(item)]));
}

/** As `owner[name](...values)`, for any number of values. */
function callWithAll(owner: Record<string, Callback>, name: string, values: unknown[]): unknown {
  const method = owner[name];
  if (method === Array.prototype.push) return values.reduce((_, value) => method.call(owner, value), owner.length);
  if (method === Math.max || method === Math.min) return values.reduce((best, value) => method(best, value), method());
  return owner[name](...values);
}

for (const name of SPREAD_METHODS) {
  Object.defineProperty(Object.prototype, name + SPREAD, {
    value(values: unknown[]): unknown {
      return callWithAll(this, name, values);
    },
  });
}
watchEveryPromise();

const module = { exports: {} };
Object.assign(globalThis, {
  [NEXT_EVENT]: () => (throwUnhandled(), fireNextTimer()),
  [WATCH]: watch,
  global: globalThis,
  module,
  exports: module.exports,
  require: Object.assign(require, { main: module }),
  __dirname: ".",
  __filename: "solution.js",
  process: only("process", process),
  console,
  Buffer,
  performance: only("performance", { now: Date.now }),
  structuredClone,
  setTimeout,
  clearTimeout,
  setImmediate: (act: Callback, ...values: unknown[]) => setTimeout(act, 0, ...values),
  queueMicrotask: soon,
});
for (const name of host.nodeGlobals.split("\n"))
  if (!(name in globalThis)) Reflect.set(globalThis, name, lacking(name));
