// A link ends in `#2.`, and then some parts of the work as JSON, deflated, in base 64. That never reaches the host.
import { parse } from "valibot";
import { toBase64 } from "../base64.ts";
import { upgrade } from "./format-1.ts";
import { Link } from "./shapes.ts";

const FORMAT = 2;
const MOST_CHARACTERS = 100_000;
const MOST_UNPACKED_BYTES = 2_000_000;

/** There is none for work that is too large. */
export async function linkTo(work: Link): Promise<string | null> {
  const json = new Blob([JSON.stringify(work)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const text = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (json.size > MOST_UNPACKED_BYTES || text.length > MOST_CHARACTERS) return null;
  return new URL(`#${FORMAT}.${text}`, location.href).href;
}

/** JSON can hold half of a character, which the core refuses. */
const wellFormed = (_: string, value: unknown): unknown => (typeof value === "string" ? value.toWellFormed() : value);

export async function readLink(hash: string): Promise<Link | "brokenLink" | "newerLink" | "oversizedLink"> {
  const [, digits, text] = hash.match(/^#([1-9]\d*)\.([\w-]*)/) ?? [];
  if (!digits) return "brokenLink";
  if (Number(digits) > FORMAT) return "newerLink";
  if (text.length > MOST_CHARACTERS) return "oversizedLink";
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
    const json = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    const work: unknown = JSON.parse(await new Response(json).text(), wellFormed);
    return digits === "1" ? upgrade(work) : parse(Link, work);
  } catch {
    return size > MOST_UNPACKED_BYTES ? "oversizedLink" : "brokenLink";
  }
}
