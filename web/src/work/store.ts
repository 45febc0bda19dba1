// The user's work. Only the user's own edit writes, it writes only what was edited, and every tab sees it.
//
// Each part of the work is saved as versions, and every tab shows the newest. A page's first edit starts a
// version, and its next edits rewrite that one. No edit touches another page's version, so if two tabs edit at
// once, both versions are there afterwards:
//
//     yesterday's ─┬─ tab A's    kept until the user deletes it
//                  └─ tab B's    the newest, and so shown
//
// Yesterday's has been edited further, so it is history, of which only a little is kept.
//
// Opening a link starts a visit. What the link holds, and the edits of that, are versions of the visit: this tab
// shows them in place of the user's own, and no other tab does.
import hall from "../../../docs/examples/hall.in?text" with { type: "text" };
import { NO_RESULT, type Version, type Work } from "./shapes.ts";
import { VersionStorage } from "./storage.ts";

/** For each part. */
const HISTORY_KEPT = 5;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Sends "change" when its value changes, here or in another tab. */
export class Part<Name extends keyof Work> extends EventTarget {
  readonly storage: VersionStorage<Name>;
  private shown: Version<Work[Name]>;
  /** What the open link holds of this part. It is not saved. */
  private linked: Version<Work[Name]> | undefined;
  /** The id of the version that this page writes to. */
  private draft: string | undefined;
  private readonly initial: Version<Work[Name]>;

  constructor(
    private readonly store: Store,
    readonly name: Name,
    value: Work[Name],
  ) {
    super();
    this.storage = new VersionStorage(name);
    this.initial = { id: "", time: 0, parent: null, visit: null, value };
    this.shown = this.newest();
  }

  get value(): Work[Name] {
    return this.shown.value;
  }

  /** Whether what is shown came from the open link. */
  get isFromLink(): boolean {
    return this.shown.visit !== null;
  }

  /** Call this only for what the user did. */
  edit(change: Partial<Work[Name]>): void {
    const [seen, newest] = [this.shown, this.newest()];
    const fields = Object.keys(change) as (keyof Work[Name])[];
    if (fields.every((field) => change[field] === seen.value[field])) return;
    // Another tab may have saved a moment ago. Its edit is built on, unless it changed the same field.
    const base = fields.every((field) => newest.value[field] === seen.value[field]) ? newest : seen;
    const value = { ...base.value, ...change } as Work[Name];
    if (base.id === this.draft) return this.save({ ...base, value });
    this.draft = newId();
    const parent = base === this.initial ? null : { id: base.id, time: base.time };
    this.save({ id: this.draft, parent, visit: base.visit, value });
  }

  /** Makes a version the user's own work. The one that was is kept. */
  restore(id = this.shown.id): void {
    const version = this.versions().find((version) => version.id === id);
    this.draft = undefined;
    if (version) this.save({ ...version, visit: null });
  }

  /** The saved versions that are neither the user's own work nor shown, the newest first. */
  others(): (Version<Work[Name]> & { isHistory: boolean })[] {
    const versions = this.storage.read();
    const inUse = [this.newest().id, versions.find(({ visit }) => visit === null)?.id];
    const hasChild = ({ id, time }: Version<unknown>) =>
      versions.some(({ parent }) => parent?.id === id && parent.time === time);
    // Findings can be had again by judging, so all older ones count as history.
    return versions
      .filter(({ id }) => !inUse.includes(id))
      .map((version) => ({ ...version, isHistory: this.name === "result" || hasChild(version) }));
  }

  history(): Version<Work[Name]>[] {
    return this.others().filter(({ isHistory }) => isHistory);
  }

  /** Takes in what the open link holds. Edits that this visit has saved already come first. */
  setLinked(value: Work[Name] | undefined, time = 0): void {
    this.linked = value && { id: newId(), time, parent: null, visit: this.store.visit, value };
  }

  /** Shows something more from the open link, such as its finding's map. */
  showLinked(value: Work[Name]): void {
    this.setLinked(value, this.nextTime());
    this.store.refresh();
  }

  refresh(): void {
    const before = this.value;
    this.shown = this.newest();
    if (this.value !== before) this.dispatchEvent(new Event("change"));
  }

  private versions(): Version<Work[Name]>[] {
    return this.storage
      .read()
      .concat(this.linked ?? [])
      .sort((one, other) => other.time - one.time);
  }

  private newest(): Version<Work[Name]> {
    const versions = this.versions();
    const newestOf = (wanted: string | null) => versions.find(({ visit }) => visit === wanted);
    return newestOf(this.store.visit) ?? newestOf(null) ?? this.initial;
  }

  /** It is later than every version, even if the clock has been put back. */
  private nextTime(): number {
    return Math.max(Date.now(), (this.versions()[0]?.time ?? 0) + 1);
  }

  private save(untimed: Omit<Version<Work[Name]>, "time">): void {
    const version = { ...untimed, time: this.nextTime() };
    const write = () => this.storage.write(version);
    const isSaved = write() || this.store.makeRoom(write, version.id);
    if (isSaved)
      this.history()
        .slice(HISTORY_KEPT)
        .forEach(({ id }) => this.storage.remove(id));
    this.store.refresh();
    if (!isSaved) this.store.dispatchEvent(new Event("refused"));
  }
}

/** Sends "change" when any version may have changed, "visit" when one starts or ends, and "refused" by storage. */
class Store extends EventTarget {
  /** The id of this opening of a link, while one is open. */
  visit: string | null = null;
  readonly solution = new Part(this, "solution", { code: "", language: "", problem: "" });
  readonly result = new Part(this, "result", NO_RESULT);
  readonly map = new Part(this, "map", { text: hall, case: 1 });
  readonly parts = [this.solution, this.result, this.map];

  /** With no visit, the user's own work is shown again. */
  setVisit(visit: string | null, { solution, result, map }: Partial<Work> = {}): void {
    if (visit === this.visit) return;
    this.visit = visit;
    this.solution.setLinked(solution);
    // What is found in a link's code must not take the place of the user's findings.
    this.result.setLinked(result ?? (solution && NO_RESULT));
    this.map.setLinked(map);
    this.refresh();
    this.dispatchEvent(new Event("visit"));
  }

  /** Makes what is shown of the link the user's own work. */
  keepVisit(): void {
    this.parts.filter((part) => part.isFromLink).forEach((part) => part.restore());
  }

  delete(name: keyof Work, id: string): void {
    this[name].storage.remove(id);
    this.parts.forEach(({ storage }) => storage.retry());
    this.refresh();
  }

  refresh(): void {
    this.parts.forEach((part) => part.refresh());
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Gives up history, and then the findings, until `write` succeeds in storing the version `id`.
   * If it never does, all is put back.
   */
  makeRoom(write: () => boolean, id: string): boolean {
    const history = this.parts.flatMap((part) =>
      part
        .history()
        .reverse()
        .map((version) => ({ part, version })),
    );
    const findings = this.result.storage.read().map((version) => ({ part: this.result, version }));
    const removed: (() => void)[] = [];
    for (const { part, version } of [...history, ...findings]) {
      // Where another edit is unsaved, the history is all that a reload would find.
      if (version.id === id || part.storage.unsavedIds.some((other) => other !== id)) continue;
      removed.push(part.storage.remove(version.id));
      if (write()) return true;
    }
    removed.forEach((putBack) => putBack());
    return false;
  }
}

export const store = new Store();

// A page that comes back by the Back button has heard nothing in the meantime.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => store.refresh());
addEventListener("beforeunload", (event) => {
  if ([store.solution, store.map].some(({ storage }) => storage.unsavedIds.length > 0)) event.preventDefault();
});
