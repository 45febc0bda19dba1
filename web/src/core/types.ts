// What the core is asked, and what it answers. `src/web/` in the Rust source has the same shapes.
import type { SceneData, Setting } from "../../../src/draw/viewer/scene.js";
import type { Stored } from "../work/shapes.ts";

export type Brush = "Floor" | "Wall" | "Fire" | "Person" | "Goal";
/** A row and a column, counted from 0. */
export type Place = [number, number];
export interface Size {
  width: number;
  height: number;
}

export type Edit =
  | { paint: { brush: Brush; places: Place[] } }
  | { resize: Size }
  | { convert: string }
  | { generate: Size & { family: string; seed: number } };

export interface MapRequest {
  text: string;
  case: number;
  view: string;
  edit?: Edit;
}

export interface Shown {
  text: string | null;
  problem: string;
  cases: number;
  notes: string[];
  scene: SceneData;
}

/** Why the core could not do as it was asked. A place is a line and a column, counted from 1. */
export interface CommandError {
  error: string;
  place: [number, number] | null;
}

export interface Problem {
  name: string;
  judge: string;
  /** Those of the person and the goal that may stand anywhere. */
  movable: Brush[];
  setting: Setting;
}

export interface Solution {
  name: string;
  text: string;
  language: string;
}

/** Each has a kind and rows. A row is a list of texts, each after its class in the style sheet. */
export type Parts = ["heading" | "lines" | "table" | "prose", [string, string][][]][];

/** A finding, in one language. It is never stored. */
export interface Description {
  verdict: string;
  mistake: string | null;
  problem: string;
  line: number | null;
  input: string | null;
  case: number;
  twin: string | null;
  title: string;
  summary: string;
  cause: Parts;
  evidence: Parts;
  why: string;
  /** What a link without the code holds. There is none for a compile error. */
  withoutCode: Stored | null;
}

/** Each question, with its answer. */
export interface Questions {
  catalogue: [null, { problems: Problem[]; families: [string, string][] }];
  recognise: [Solution, { problem: string | null; hasDriver: boolean }];
  show: [MapRequest, Shown | CommandError];
  files: [MapRequest, { input: string; svg: string } | CommandError];
  finding: [Stored, Description | null];
  conclusion: [Stored, Parts | null];
}

export interface JudgeRequest {
  solution: Solution;
  rejection: string | null;
  problem: string | null;
  given: string | null;
}

export type News = { step: string; share: number } | { finding: Stored };
