// The entry of a sandbox's script. The build points `runtime` at one of the three folders here.
import { expose } from "comlink";
import { start } from "runtime";
import { Builds } from "./builds.ts";

export async function serve(port: MessagePort): Promise<void> {
  expose(new Builds(await start()), port);
}
