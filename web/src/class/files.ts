// The files that a coach drops or chooses, each after its path. A folder's path ends in `/`.
import type { Submission } from "../core/types.ts";

export type Files = [string, Blob][];

/** It must be called during the drop, as the browser then takes the files back. */
export async function droppedFiles({ items }: DataTransfer): Promise<Files> {
  const filesOf = (item: DataTransferItem): Files | Promise<Files> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [[file.name, file]] : [];
  };
  return (await Promise.all([...items].map(filesOf))).flat();
}

export function chosenFiles({ files }: HTMLInputElement): Files {
  return [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
}

async function filesIn(entry: FileSystemEntry): Promise<Files> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [[entry.fullPath, file]];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Files[]];
  // A reader gives only so many entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (entries.length === 0) return [[`${entry.fullPath}/`, new Blob()], ...found.flat()];
    found.push(...(await Promise.all(entries.map(filesIn))));
  }
}

/** In a file's name, macOS stores each Korean syllable as its separate letters. */
export function withComposedNames({ path, content }: Submission): Submission {
  if ("error" in content) return { path: path.normalize(), content };
  const headers = Object.entries(content.headers).map(([name, text]) => [name.normalize(), text]);
  return { path: path.normalize(), content: { ...content, headers: Object.fromEntries(headers) } };
}
