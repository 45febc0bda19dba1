// The part of Node that solutions use. It runs inside QuickJS, where the rest is a limit of the browser's.

/**
 * @type {{
 *   input: string, inputPaths: string, write(descriptor: number, text: string): void,
 *   exit(status: number): never, sleep(seconds: number): void, lack(name: string): never,
 * }}
 */
const host = Reflect.get(globalThis, "host");
Reflect.deleteProperty(globalThis, "host");
/** @typedef {(...values: any[]) => unknown} Callback */

const LACKING = "TextDecoder TextEncoder URL WebAssembly Intl fetch setInterval structuredClone crypto";

/** @type {<T extends object>(name: string, parts: T) => T} Asking it for any other part ends the judging. */
const only = (name, parts) =>
  new Proxy(parts, {
    get: (_, key) =>
      typeof key === "symbol" || key in parts || key === "then" ? Reflect.get(parts, key) : host.lack(`${name}.${key}`),
  });

/** @type {{due: number, act: Callback}[]} The soonest first. */
let events = [];
let now = 0;

/** @type {(act: Callback, milliseconds?: number, ...values: unknown[]) => object} */
function setTimeout(act, milliseconds = 0, ...values) {
  const event = { due: now + milliseconds, act: () => act(...values) };
  events.splice(events.findLastIndex(({ due }) => due <= event.due) + 1, 0, event);
  return event;
}

// eslint-disable-next-line no-unused-vars -- The runtime calls it.
function nextEvent() {
  const event = events.shift();
  if (!event) return false;
  host.sleep((event.due - now) / 1000);
  now = event.due;
  event.act();
  return true;
}

class Emitter {
  /** @type {[string, Callback, boolean][]} */
  listeners = [];
  on = (/** @type {string} */ name, /** @type {Callback} */ act, isOnce = false) => (
    this.listeners.push([name, act, isOnce]),
    this
  );
  once = (/** @type {string} */ name, /** @type {Callback} */ act) => this.on(name, act, true);
  addListener = this.on;
  emit = (/** @type {string} */ name, /** @type {unknown[]} */ ...values) => {
    const called = this.listeners.filter(([event]) => event === name);
    this.listeners = this.listeners.filter(([event, , isOnce]) => event !== name || !isOnce);
    called.forEach(([, act]) => act(...values));
  };
}

/** Inputs and answers are ASCII, so a byte is a character. */
class Bytes extends Uint8Array {
  static of_ = (/** @type {string} */ text) => new Bytes(text.length).map((_, at) => text.charCodeAt(at));

  // eslint-disable-next-line no-unused-vars -- Node has it in this place.
  toString(encoding = "", from = 0, to = this.length) {
    let text = "";
    for (; from < to; from += 8192) text += String.fromCharCode(...this.subarray(from, Math.min(from + 8192, to)));
    return text;
  }
}

/** @type {(data: unknown) => Uint8Array} */
const bytesOf = (data) => (typeof data === "string" ? Bytes.of_(data) : new Bytes(/** @type {number[]} */ (data)));
/** @type {(data: unknown) => string} */
const textOf = (data) => String(data instanceof Uint8Array ? new Bytes(data) : data);

/** @type {(value: unknown, depth?: number) => string} Near enough to Node's for a debugging print. */
function shown(value, depth = 0) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string" && depth > 0) return `'${value}'`;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[Object]";
  if (Symbol.iterator in value)
    return `[ ${[.../** @type {unknown[]} */ (value)]
      .slice(0, 100)
      .map((item) => shown(item, depth + 1))
      .join(", ")} ]`;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${shown(item, depth + 1)}`)
    .join(", ")} }`;
}

/** @type {(descriptor: number) => Callback} */
const printTo =
  (descriptor) =>
  (...values) => {
    const filled =
      typeof values[0] === "string" && values.length > 1
        ? [values.shift().replace(/%[sdi]/g, () => shown(values.shift()))]
        : [];
    host.write(descriptor, `${[...filled, ...values].map((value) => shown(value)).join(" ")}\n`);
  };

let unread = host.input;
const files = new Map(host.inputPaths.split("\n").map((path) => [path, host.input]));
const isStdin = (/** @type {unknown} */ path) => path === 0 || path === "/dev/stdin";

/** @type {(path: unknown, most?: number) => string} */
function read(path, most = Infinity) {
  if (isStdin(path)) return [unread.slice(0, most), (unread = unread.slice(most))][0];
  const text = files.get(String(path).replace(/^(\.?\/)+/, ""));
  if (text === undefined)
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  return text;
}

/** @type {(path: unknown, encoding?: unknown) => string | Uint8Array} */
const readFileSync = (path, encoding) => (encoding ? read(path) : bytesOf(read(path)));

/** It gives all that there is as one chunk. */
function createReadStream(/** @type {unknown} */ path, /** @type {unknown} */ encoding = null) {
  const emitter = new Emitter();
  setTimeout(() => {
    if (emitter.listeners.some(([name]) => name === "data")) emitter.emit("data", readFileSync(path, encoding));
    ["readable", "end", "close"].forEach((name) => emitter.emit(name));
  });
  const nothing = () => stream;
  /** @type {object} */
  const stream = Object.assign(emitter, {
    fd: path,
    isTTY: false,
    resume: nothing,
    pause: nothing,
    destroy: nothing,
    setEncoding: (/** @type {string} */ name) => ((encoding = name), stream),
    read: () => (unread ? readFileSync(path, encoding) : null),
    async *[Symbol.asyncIterator]() {
      yield readFileSync(path, encoding);
    },
  });
  return only("stream", stream);
}

/** @type {(options: any) => object} */
function createInterface(options) {
  const [emitter, lines] = [
    new Emitter(),
    read(("input" in options ? options.input : options).fd)
      .split("\n")
      .slice(0, -1),
  ];
  let isOpen = true;
  const close = () => {
    if (isOpen) [(isOpen = false), emitter.emit("close")];
  };
  setTimeout(() => [lines.forEach((line) => emitter.emit("line", line)), close()]);
  return only(
    "readline",
    Object.assign(emitter, {
      close,
      pause() {},
      resume() {},
      prompt() {},
      setPrompt() {},
      question: (/** @type {string} */ prompt, /** @type {Callback} */ act) => [
        options.output?.write(prompt),
        emitter.once("line", act),
      ],
      async *[Symbol.asyncIterator]() {
        yield* lines;
      },
    }),
  );
}

/** @type {(descriptor: number) => object} */
const output = (descriptor) =>
  only("stream", {
    fd: descriptor,
    isTTY: false,
    on() {},
    end: (data = "") => host.write(descriptor, textOf(data)),
    write: (/** @type {unknown} */ data, /** @type {unknown} */ done) =>
      [host.write(descriptor, textOf(data)), typeof done === "function" && setTimeout(() => done())].length > 0,
  });

/** @type {(to: unknown, data: unknown) => void} */
const write = (to, data) =>
  void (to === 1 || to === "/dev/stdout" ? host.write(1, textOf(data)) : to === 2 && host.write(2, textOf(data)));
const later = (/** @type {Callback} */ act, /** @type {unknown[]} */ ...values) =>
  void Promise.resolve().then(() => act(...values));
const join = (/** @type {string[]} */ ...parts) => parts.filter((part) => part !== ".").join("/");

const process = Object.assign(new Emitter(), {
  platform: "linux",
  argv: ["node", "solution.js"],
  env: {},
  exitCode: 0,
  nextTick: later,
  cwd: () => ".",
  stdin: createReadStream(0),
  stdout: output(1),
  stderr: output(2),
  exit(/** @type {number | undefined} */ status) {
    process.emit("exit");
    host.exit(status ?? process.exitCode);
  },
});

/** @type {Record<string, object>} */
const MODULES = {
  fs: {
    readFileSync,
    createReadStream,
    writeSync: write,
    writeFileSync: write,
    existsSync: (/** @type {string} */ path) => isStdin(path) || files.has(path.replace(/^(\.?\/)+/, "")),
    readSync(/** @type {number} */ from, /** @type {Uint8Array} */ into, offset = 0, length = into.length - offset) {
      const bytes = bytesOf(read(from, length));
      into.set(bytes, offset);
      return bytes.length;
    },
  },
  readline: { createInterface },
  path: { join, resolve: join },
  os: { EOL: "\n" },
  process,
};

const module = { exports: {} };
/** @type {(name: string) => object} */
const require = (name) => only(name, MODULES[name.replace("node:", "")] ?? host.lack(name));
const [log, error, nothing] = [printTo(1), printTo(2), () => {}];

for (const name of LACKING.split(" ")) {
  const set = (/** @type {unknown} */ value) => Object.defineProperty(globalThis, name, { value });
  Object.defineProperty(globalThis, name, { get: () => host.lack(name), set, configurable: true });
}
Object.assign(globalThis, {
  global: globalThis,
  module,
  exports: module.exports,
  require: Object.assign(require, { main: module }),
  __dirname: ".",
  __filename: "solution.js",
  process: only("process", process),
  console: only("console", { log, info: log, debug: log, table: log, dir: log, error, warn: error, assert: nothing }),
  Buffer: only("Buffer", {
    from: bytesOf,
    alloc: bytesOf,
    allocUnsafe: bytesOf,
    concat: (/** @type {unknown[]} */ parts) => bytesOf(parts.map(textOf).join("")),
  }),
  performance: only("performance", { now: Date.now }),
  setTimeout,
  queueMicrotask: later,
  setImmediate: (/** @type {Callback} */ act) => setTimeout(act),
  clearTimeout: (/** @type {object} */ event) => (events = events.filter((other) => other !== event)),
});
