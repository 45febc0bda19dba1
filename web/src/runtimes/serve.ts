// The entry of a sandbox's script. The build points `runtime` at one of the three folders here.
import { expose } from "comlink";
import { start } from "runtime";

export async function serve(port: MessagePort): Promise<void> {
  expose(await start(), port);
}
