// Python's files and streams, which lie outside its memory and so are put back apart from it.

/** The parts of Emscripten's file system that are used here. */
interface FileSystem {
  streams: (Stream | null)[];
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: object): void;
  mkdev(path: string, device: number): void;
  mkdirTree(path: string): void;
  writeFile(path: string, text: string): void;
  open(path: string, flags: string): Stream;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  unlink(path: string): void;
  rmdir(path: string): void;
  chdir(path: string): void;
}
type Stream = object;

const HOME = "/work";
const STANDARD = [
  ["/dev/stdin", "r"],
  ["/dev/stdout", "w"],
  ["/dev/stderr", "w"],
];

export class Files {
  private readonly system: FileSystem;
  private readonly original: Set<string>;
  private streams: (Stream | null)[] = [];

  /** Each of the `devices` is a file in `/dev` that takes what is written to it. */
  constructor(system: unknown, devices: Record<string, (bytes: Uint8Array) => void>) {
    this.system = system as FileSystem;
    STANDARD.forEach(([path]) => this.system.unlink(path));
    Object.entries(devices).forEach(([name, take], index) => {
      const device = this.system.makedev(100, index);
      const write = (_: Stream, heap: Int8Array, offset: number, length: number): number => {
        take(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      };
      this.system.registerDevice(device, { write });
      this.system.mkdev(`/dev/${name}`, device);
    });
    this.original = new Set(this.everyPath(""));
  }

  /** Those that are open now are open in every run. */
  keepOpenStreams(): void {
    this.streams = [...this.system.streams];
  }

  /** Removes whatever a run has made. `files` go into the working folder. */
  reset(input: string, files: Record<string, string>): void {
    const { system } = this;
    system.chdir("/");
    for (const path of this.everyPath("").filter((path) => !this.original.has(path))) {
      if (system.isDir(system.lstat(path).mode)) system.rmdir(path);
      else system.unlink(path);
    }
    for (const [name, text] of Object.entries(files)) {
      system.mkdirTree(`${HOME}/${name}`.replace(/\/[^/]*$/, ""));
      system.writeFile(`${HOME}/${name}`, text);
    }
    system.chdir(HOME);
    system.writeFile("/dev/stdin", input);
    system.streams.length = 0;
    STANDARD.forEach(([path, flags]) => system.open(path, flags));
    system.streams.push(...this.streams.slice(STANDARD.length));
  }

  /** Each folder comes after what it holds. `/proc` only mirrors the streams. */
  private everyPath(folder: string): string[] {
    const paths = this.system
      .readdir(`${folder}/`)
      .filter((name) => !/^\.\.?$/.test(name))
      .map((name) => `${folder}/${name}`);
    const isWalked = (path: string): boolean => path !== "/proc" && this.system.isDir(this.system.lstat(path).mode);
    return paths.flatMap((path) => [...(isWalked(path) ? this.everyPath(path) : []), path]);
  }
}
