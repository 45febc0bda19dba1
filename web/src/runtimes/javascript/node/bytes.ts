// Node's `Buffer`. Inputs and answers are ASCII, so a byte is a character.
import { host, lacking, only } from "./host.ts";

const CHARACTERS_A_CALL = 8192;

class Bytes extends Uint8Array {
  override toString(_encoding?: string, from = 0, to = this.length): string {
    let text = "";
    for (; from < to; from += CHARACTERS_A_CALL)
      text += String.fromCharCode(...this.subarray(from, Math.min(from + CHARACTERS_A_CALL, to)));
    return text;
  }

  write(text: string, at: unknown): number {
    const from = typeof at === "number" ? at : 0;
    const bytes = bytesOf(text).subarray(0, this.length - from);
    this.set(bytes, from);
    return bytes.length;
  }

  /** It acts as an array's, and is here so that it is not taken for lacking. */
  override subarray(from?: number, to?: number): Uint8Array<ArrayBuffer> {
    return super.subarray(from, to);
  }

  /** Unlike an array's, it shares the bytes. */
  override slice(from?: number, to?: number): Uint8Array<ArrayBuffer> {
    return this.subarray(from, to);
  }

  override fill(byte: number | string, from?: number, to?: number): this {
    return super.fill(byteOf(byte, "fill"), from, to);
  }

  override indexOf(byte: number | string, from?: number): number {
    return super.indexOf(byteOf(byte, "indexOf"), from);
  }
}

// Node's other methods are lacking, even where an array has one of that name, as it may act otherwise.
for (const name of host.nodeBufferMethods.split("\n"))
  if (!Object.hasOwn(Bytes.prototype, name)) Reflect.set(Bytes.prototype, name, lacking(`Buffer.${name}`));

function byteOf(value: number | string, method: string): number {
  if (typeof value === "number") return value;
  return value.length === 1 ? value.charCodeAt(0) : host.lack(`Buffer.${method}`, new Error().stack ?? "");
}

export function bytesOf(data: unknown): Uint8Array {
  if (typeof data !== "string") return new Bytes(data as number[]);
  return new Bytes(data.length).map((_, at) => data.charCodeAt(at));
}

export function textOf(data: unknown): string {
  return String(data instanceof Uint8Array ? new Bytes(data) : data);
}

export const Buffer = only("Buffer", {
  from: bytesOf,
  alloc: (length: number, byte: number | string = 0) => new Bytes(length).fill(byte),
  allocUnsafe: bytesOf,
  concat: (parts: unknown[]) => bytesOf(parts.map(textOf).join("")),
});
