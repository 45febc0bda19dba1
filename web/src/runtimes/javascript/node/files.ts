// Node's `fs`, and the streams. The input is the only file.
import { bytesOf, textOf } from "./bytes.ts";
import { Emitter, setTimeout, valuesOf } from "./events.ts";
import { type Callback, host, only } from "./host.ts";

/** What a stream of Node's reads at once. A program that takes its first chunk for the whole input must fail here too. */
const CHUNK = 65_536;

/** Takes up to so many characters from what is left of a file. */
type Take = (most: number) => string;

function startOfInput(): Take {
  let at = 0;
  return (most) => host.input.slice(at, (at += most));
}

const takeFromStdin = startOfInput();
const isStdin = (path: unknown): boolean => path === 0 || path === "/dev/stdin";
const existsSync = (path: unknown): boolean =>
  isStdin(path) || host.inputPaths.split("\n").includes(String(path).replace(/^(\.?\/)+/, ""));

function open(path: unknown): Take {
  if (isStdin(path)) return takeFromStdin;
  if (existsSync(path)) return startOfInput();
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
}

const decoded = (text: string, encoding: unknown): string | Uint8Array => (encoding ? text : bytesOf(text));

export class ReadStream extends Emitter {
  readonly isTTY = false;
  private isFlowing = false;
  private isOver = false;
  private unread = "";

  constructor(
    readonly fd: unknown,
    private encoding?: unknown,
    private readonly take = open(fd),
  ) {
    super();
  }

  override on(name: string, act: Callback, isOnce?: boolean): this {
    if (name === "data" || name === "readable") this.resume();
    return super.on(name, act, isOnce);
  }

  setEncoding(encoding: string): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    if (!this.isFlowing) setTimeout(() => this.flow());
    this.isFlowing = true;
    return this;
  }

  pause(): this {
    this.isFlowing = false;
    return this;
  }

  destroy(): this {
    return this.pause();
  }

  read(): string | Uint8Array | null {
    const text = this.unread;
    this.unread = "";
    return text ? decoded(text, this.encoding) : null;
  }

  [Symbol.asyncIterator](): AsyncGenerator<unknown> {
    return valuesOf(this, "data", "end");
  }

  private flow(): void {
    if (!this.isFlowing || this.isOver) return;
    const chunk = this.take(CHUNK);
    this.isOver = chunk === "";
    this.unread += chunk;
    if (!this.emit("readable") && chunk) this.emit("data", this.read());
    if (this.isOver) ["end", "close"].forEach((name) => this.emit(name));
    else setTimeout(() => this.flow());
  }
}

export function writeStream(fd: number): object {
  const write = (data: unknown = "", ...rest: unknown[]): boolean => {
    host.write(fd, textOf(data));
    rest.forEach((done) => typeof done === "function" && setTimeout(() => done()));
    return true;
  };
  return only("stream", Object.assign(new Emitter(), { fd, isTTY: false, write, end: write }));
}

/** Says how much was written. What goes to any other file is dropped. */
function writeSync(to: unknown, data: unknown): number {
  const text = textOf(data);
  if (to === 1 || to === "/dev/stdout") host.write(1, text);
  if (to === 2 || to === "/dev/stderr") host.write(2, text);
  return text.length;
}

function readSync(from: unknown, into: Uint8Array, offset = 0, length = into.length - offset): number {
  const bytes = bytesOf(open(from)(length));
  into.set(bytes, offset);
  return bytes.length;
}

const readFileSync = (path: unknown, encoding?: unknown) => decoded(open(path)(Infinity), encoding);

export const fs = {
  existsSync,
  readSync,
  readFileSync,
  readFile(path: unknown, ...rest: unknown[]): void {
    const done = rest.pop() as Callback;
    setTimeout(() => done(null, readFileSync(path, rest[0])));
  },
  createReadStream: (path: unknown, encoding?: unknown) => only("stream", new ReadStream(path, encoding)),
  writeSync,
  writeFileSync: writeSync,
};
