// A link ends in `#1.`, and then some parts of the work as JSON, deflated, in base 64. That never reaches the host.
import { omit, parse, partial } from "valibot";
import { Work } from "./shapes.ts";

const VERSION = 1;
const MOST_CHARACTERS = 100_000;
const MOST_UNPACKED_BYTES = 2_000_000;

/** There is none for work that is too large. */
export async function linkTo(work: Partial<Work>): Promise<string | null> {
  const json = new Blob([JSON.stringify(work)]);
  const packed = new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
  const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return json.size > MOST_UNPACKED_BYTES || text.length > MOST_CHARACTERS ? null : new URL(`#${VERSION}.${text}`, location.href).href;
}

export async function readLink(hash: string): Promise<Partial<Work> | "brokenLink" | "newerLink" | "oversizedLink"> {
  const [, version, text] = hash.match(/^#(\d+)\.([\w-]*)/) ?? [];
  if (Number(version) !== VERSION) return Number(version) > VERSION ? "newerLink" : "brokenLink";
  if (text.length > MOST_CHARACTERS) return "oversizedLink";
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) => ((size += chunk.length) > MOST_UNPACKED_BYTES ? stream.error() : stream.enqueue(chunk)),
  });
  try {
    const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    const json = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return parse(partial(omit(Work, ["tongue"])), await new Response(json).json());
  } catch {
    return size > MOST_UNPACKED_BYTES ? "oversizedLink" : "brokenLink";
  }
}
