// Node's `readline`. As there, all the lines of a chunk come at once, whether or not anything waits for them.
import { Emitter, valuesOf } from "./events.ts";
import type { ReadStream } from "./files.ts";
import { type Callback, only } from "./host.ts";

interface Streams {
  input: ReadStream;
  output?: { write(text: string): void };
}

class Interface extends Emitter {
  private isOpen = true;
  private unfinished = "";
  private promptText = "> ";
  /** It takes the next line, in place of the listeners. */
  private asker: Callback | undefined;

  constructor(private readonly streams: Streams) {
    super();
    streams.input.setEncoding("utf8");
    streams.input.on("data", (chunk) => {
      const lines = (this.unfinished + chunk).split(/\r?\n/);
      this.unfinished = lines.pop() ?? "";
      lines.forEach((line) => this.take(line));
    });
    streams.input.on("end", () => {
      if (this.unfinished) this.emit("line", this.unfinished);
      this.close();
    });
  }

  /** With no `asker` it gives a promise, as in `readline/promises`. */
  question(text: string, asker?: Callback): Promise<string> | void {
    if (!asker) return new Promise((done) => this.question(text, done));
    this.streams.output?.write(text);
    this.asker ??= asker;
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.streams.output?.write(this.promptText);
  }

  pause(): void {
    this.streams.input.pause();
  }

  resume(): void {
    this.streams.input.resume();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.pause();
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<unknown> {
    return valuesOf(this, "line", "close");
  }

  private take(line: string): void {
    const { asker } = this;
    this.asker = undefined;
    if (asker) asker(line);
    else this.emit("line", line);
  }
}

export function createInterface(first: Streams | ReadStream, output?: Streams["output"]): object {
  return only("Interface", new Interface("input" in first ? first : { input: first, output }));
}
