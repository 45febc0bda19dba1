// Node's `Buffer`. Inputs and answers are ASCII, so a byte is a character.
import { only } from "./host.ts";

const CHARACTERS_A_CALL = 8192;

class Bytes extends Uint8Array {
  override toString(_encoding?: string, from = 0, to = this.length): string {
    let text = "";
    for (; from < to; from += CHARACTERS_A_CALL)
      text += String.fromCharCode(...this.subarray(from, Math.min(from + CHARACTERS_A_CALL, to)));
    return text;
  }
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
  alloc: bytesOf,
  allocUnsafe: bytesOf,
  concat: (parts: unknown[]) => bytesOf(parts.map(textOf).join("")),
});
