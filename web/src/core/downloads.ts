// The judge and the runtimes, fetched when first needed and then kept. Any host can serve them, as they come gzipped.
import type { Files } from "../runtimes/protocol.ts";

type Download = keyof typeof DOWNLOADS;

const addresses = (wanted: Download): string[] =>
  Object.values(DOWNLOADS[wanted].files).map((path) => new URL(path, import.meta.url).href);

/** There is none on a page that is not secure, or where the user keeps nothing. */
async function store(): Promise<Cache | undefined> {
  return globalThis.caches?.open(`runtimes ${new URL(".", import.meta.url)}`).catch(() => undefined);
}

export async function isDownloaded(wanted: Download): Promise<boolean> {
  const cache = await store();
  return (await Promise.all(addresses(wanted).map((address) => cache?.match(address)))).every(Boolean);
}

/** `progress` is told the share that has come. It fails with "noDownload". */
export async function download(wanted: Download, progress?: (share: number) => void): Promise<Files> {
  const [cache, { files, bytes }] = [await store(), DOWNLOADS[wanted]];
  const current = (Object.keys(DOWNLOADS) as Download[]).flatMap(addresses);
  for (const request of (await cache?.keys()) ?? []) if (!current.includes(request.url)) await cache?.delete(request);

  let arrived = 0;
  async function fetched(address: string): Promise<Response> {
    const response = await fetch(address);
    if (!response.ok) throw new TypeError(response.statusText);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        progress?.((arrived += chunk.length) / bytes);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter));
  }
  async function unpacked(name: string, address: string): Promise<[string, ArrayBuffer]> {
    const kept = await cache?.match(address);
    const packed = await (kept ?? (await fetched(address))).arrayBuffer();
    const unpacking = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    const file = await new Response(unpacking).arrayBuffer();
    // It is kept only once it is known to be whole. A full disk only means another download.
    if (!kept) await cache?.put(address, new Response(packed)).catch(() => {});
    return [name, file];
  }
  // A large file's download may break off, and a whole class may be waiting on it.
  const twice = (name: string, address: string) => unpacked(name, address).catch(() => unpacked(name, address));
  const unpacking = Object.keys(files).map((name, index) => twice(name, addresses(wanted)[index]));
  return Object.fromEntries(await Promise.all(unpacking).catch(() => Promise.reject("noDownload")));
}
