// The versions of one part of the work, in the browser's local storage. Each has a key of its own.
import * as v from "valibot";
import { attempt } from "./attempt.ts";
import { oldPlaces, oldVersions, type Place } from "./format-1.ts";
import { Header, type Version, Work } from "./shapes.ts";

export class VersionStorage<Name extends keyof Work> {
  private readonly prefix: string;
  /** What the browser would not store. This tab goes on with it. */
  private readonly unsaved = new Map<string, Version<Work[Name]>>();
  /** A large map is read at every step of a stroke, so each key is parsed only when its text has changed. */
  private readonly parsed = new Map<string, { text: string | null; version?: Version<Work[Name]> }>();
  private readonly old: Version<Work[Name]>[];

  constructor(private readonly name: Name) {
    this.prefix = `fire-escape.2.${name}.`;
    this.old = oldVersions(name);
  }

  get unsavedIds(): string[] {
    return [...this.unsaved.keys()];
  }

  /** The newest first, in the same order in every tab. */
  read(): Version<Work[Name]>[] {
    const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(this.prefix))) ?? [];
    [...this.parsed.keys()].filter((key) => !keys.includes(key)).forEach((key) => this.parsed.delete(key));
    const isStillThere = (id: string) => oldPlaces(this.name, id).some(([storage, key]) => key in storage());
    const found = [
      ...this.old.filter(({ id }) => isStillThere(id)),
      ...keys.flatMap((key) => this.parse(key) ?? []),
      ...this.unsaved.values(),
    ];
    // Of two with one id, the later stands.
    const versions = new Map(found.map((version) => [version.id, version]));
    return [...versions.values()].sort((one, other) => other.time - one.time || (one.id < other.id ? 1 : -1));
  }

  /** Gives whether the browser stored it. */
  write(version: Version<Work[Name]>): boolean {
    const { id, ...saved } = version;
    const [key, text] = [this.prefix + id, JSON.stringify(saved)];
    if (attempt(() => (localStorage.setItem(key, text), true))) {
      this.parsed.set(key, { text, version });
      this.unsaved.delete(id);
    } else {
      this.unsaved.set(id, version);
    }
    return !this.unsaved.has(id);
  }

  /** Tries again to store what the browser refused. */
  retry(): void {
    [...this.unsaved.values()].forEach((version) => this.write(version));
  }

  /** Gives a function that puts back what was stored. */
  remove(id: string): () => void {
    const places: Place[] = [[() => localStorage, this.prefix + id], ...oldPlaces(this.name, id)];
    const removed = places.map(([storage, key]) => {
      const text = attempt(() => storage().getItem(key));
      attempt(() => storage().removeItem(key));
      return () => text && attempt(() => storage().setItem(key, text));
    });
    this.unsaved.delete(id);
    return () => removed.forEach((putBack) => putBack());
  }

  private parse(key: string): Version<Work[Name]> | undefined {
    const text = localStorage.getItem(key);
    if (this.parsed.get(key)?.text !== text) {
      const shape = v.object({ ...Header.entries, value: Work.entries[this.name] });
      const id = key.slice(this.prefix.length);
      const version = attempt(() => ({ ...v.parse(shape, JSON.parse(text ?? "")), id }) as Version<Work[Name]>);
      this.parsed.set(key, { text, version });
    }
    return this.parsed.get(key)?.version;
  }
}
