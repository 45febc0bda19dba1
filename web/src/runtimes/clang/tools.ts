// Clang and its linker.
import { commands, Exit, type Tree } from "@yowasp/clang";

export type Bytes = Uint8Array<ArrayBuffer>;

export const words = (text: string): string[] => text.trim().split(/\s+/);

/** A tool has refused its input, with this message. */
export class Refusal extends Error {}

function joined(chunks: Uint8Array[]): Bytes {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** A tool's files are very slow to write, so what it makes is sent to standard output. */
export async function tool(
  name: "clang" | "clang++",
  flags: string[],
  files: Tree,
): Promise<{ made: Bytes; warnings: string }> {
  const [output, errors]: Uint8Array[][] = [[], []];
  const into = (chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && chunks.push(bytes.slice()));
  const message = (): string => new TextDecoder().decode(joined(errors)).replaceAll(/^\.\//gm, "");
  try {
    await commands[name]([...flags, "-o", "-"], files, {
      stdout: into(output),
      stderr: into(errors),
      fetchProgress() {},
    });
    return { made: joined(output), warnings: message() };
  } catch (error) {
    throw error instanceof Exit ? new Refusal(message()) : error;
  }
}
