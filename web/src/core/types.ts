// What the core is asked, and what it answers. The build writes the types from those in `src/web/`.
import type * as core from "../../core/bound/core.js";

export type * from "../../core/bound/core.js";

/** A row and a column, counted from 0. */
export type Place = [number, number];
export type Size = Extract<core.Edit, { resize: unknown }>["resize"];
export type Parts = core.Part[];

/** Each question, with its answer. */
export interface Questions {
  catalogue: [null, core.Catalogue];
  recognise: [core.Solution, core.Recognised];
  show: [core.MapRequest, core.Shown | core.ErrorReply];
  files: [core.MapRequest, core.Files | core.ErrorReply];
  finding: [core.StoredValue, core.Description | null];
  conclusion: [core.StoredValue, Parts | null];
  limit: [core.BrowserLimit, string];
}
