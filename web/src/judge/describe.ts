// What is stored of a judging, in the page's language. Each gives null for what is damaged.
import { ask } from "../core/index.ts";
import type { Description, Parts, Replay } from "../core/types.ts";
import { language } from "../words/index.ts";
import { oldConclusion, oldFinding } from "../work/format-1.ts";
import type { Stored } from "../work/shapes.ts";

export interface Finding extends Description {
  stored: Stored;
  /** It is not stored, so it lasts only as long as the page. */
  replay?: Replay | null;
}

export async function describe(stored: Stored): Promise<Finding | null> {
  const description = oldFinding(stored, language) ?? (await ask("finding", stored).catch(() => null));
  return description && { ...description, stored };
}

export async function describeConclusion(stored: Stored): Promise<Parts | null> {
  return oldConclusion(stored, language) ?? ask("conclusion", stored).catch(() => null);
}
