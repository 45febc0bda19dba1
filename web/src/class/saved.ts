// The class and its results, in the browser's IndexedDB. Local storage is too small, and is the user's own work's.
// Every later release must still open what is saved here.
import { createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import type { ClassRow, Submission, SubmissionResult } from "../core/types.ts";
import { newId } from "../work/store.ts";

/** A result is saved under its submission's id, so another tab's late result is never taken for that of a new file. */
export type Member = Submission & { id: string };

export interface Class {
  /** With none, each submission's is recognised. */
  problem: string | null;
  members: Member[];
}

export const NO_CLASS: Class = { problem: null, members: [] };

const database = createStore("fire-escape.2", "class");

/** The parts of a result are its `judgement`, a page under each language's code, and perhaps `retry`. */
const keyOf = ({ id }: Member, part: string): string => `${id} ${part}`;

export async function savedClass(): Promise<Class> {
  return (await get<Class>("class", database)) ?? NO_CLASS;
}

/** A submission keeps its id, and so its result, unless it or the problem has changed. */
export function updated(old: Class, problem: string | null, submissions: Submission[]): Class {
  const textOf = ({ path, content }: Submission): string => JSON.stringify([path, content]);
  const ids = new Map(old.problem === problem ? old.members.map((member) => [textOf(member), member.id]) : []);
  return { problem, members: submissions.map((one) => ({ ...one, id: ids.get(textOf(one)) ?? newId() })) };
}

/** It deletes the results of all other submissions, and those that are worth another try. */
export async function saveClass(saved: Class): Promise<void> {
  await set("class", saved, database);
  const all = await keys<string>(database);
  const settled = saved.members.filter((member) => !all.includes(keyOf(member, "retry")));
  const kept = new Set(["class", ...settled.map(({ id }) => id)]);
  const others = all.filter((key) => !kept.has(key.split(" ")[0]));
  await delMany(others, database);
}

export function saveResult(member: Member, { judgement, pages, isWorthRetrying }: SubmissionResult): Promise<void> {
  const parts = Object.entries({ judgement, ...pages, ...(isWorthRetrying && { retry: true }) });
  const entries = parts.map(([part, value]): [string, unknown] => [keyOf(member, part), value]);
  return setMany(entries, database);
}

/** Those that have a result, and those that have none yet. */
export async function byProgress({ members }: Class): Promise<{ judged: Member[]; waiting: Member[] }> {
  const saved = new Set(await keys<string>(database));
  const isJudged = (member: Member): boolean => saved.has(keyOf(member, "judgement"));
  return { judged: members.filter(isJudged), waiting: members.filter((member) => !isJudged(member)) };
}

export async function savedRows(judged: Member[]): Promise<ClassRow[]> {
  const wanted = judged.map((member) => keyOf(member, "judgement"));
  const judgements = await getMany(wanted, database);
  return judged.map(({ path }, index) => ({ path, judgement: judgements[index] }));
}

export async function savedPages(judged: Member[], language: string): Promise<string[]> {
  const wanted = judged.map((member) => keyOf(member, language));
  return (await getMany<string>(wanted, database)).map((page) => page ?? "");
}
