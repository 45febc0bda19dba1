// The entry of a sandbox's script. The build points `runtime` at one of the three folders here.
import { expose } from "comlink";
import { Builds } from "./builds.ts";
import type { Files } from "./protocol.ts";

/** The sandbox can fetch nothing, so it is handed its files, and answers any address by its last part. */
async function serve(files: Files, port: MessagePort): Promise<void> {
  self.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    return new Response(files[name], { headers: name.endsWith(".wasm") ? { "content-type": "application/wasm" } : {} });
  };
  const { start } = await import("runtime");
  expose(new Builds(await start()), port);
}

self.onmessage = ({ data, ports }) => serve(data, ports[0]).catch(reportError);
