// The stored form of findings, read by the built core. `version-2-ids.json` only ever gains lines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./support.js";

const read = (path, encoding) => readFileSync(new URL(path, ROOT), encoding);
const core = await import(new URL("web/core/bound/core.js", ROOT));
core.initSync({ module: read("web/core/bound/core_bg.wasm") });
const judge = await import(new URL("web/core/bound/judge.js", ROOT));
judge.initSync({ module: read("web/core/bound/judge_bg.wasm") });

function describe(kind, stored, language = "en") {
  if (kind !== "submission") return JSON.parse(core.answer(language, JSON.stringify({ [kind]: stored })));
  const request = { rows: [{ path: "kim.py", judgement: stored }], commandPage: "" };
  const { html } = JSON.parse(judge.classPage(language, JSON.stringify(request)));
  return html.includes("the saved result cannot be read") ? null : html;
}

const FIXTURE = read("tests/browser/app/version-2-ids.json", "utf8");
const SAMPLES = Object.entries(JSON.parse(FIXTURE)).flatMap(([kind, { plain, variations }]) =>
  [{}, ...variations].map((variation) => [kind, { ...plain, ...variation }]),
);
const FINDINGS = SAMPLES.filter(([kind]) => kind === "finding").map(([, stored]) => stored);

test("the fixture has every id that the core stores", () => {
  const ids = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, id]) => id));
  assert.deepEqual(ids(FIXTURE, /"id": "(.+?)"/g), ids(read("src/web/stored/ids.rs", "utf8"), /^ +"(.+?)".* => /gm));
});

test("each sample is worded in both languages", () => {
  for (const [kind, stored] of SAMPLES.filter(([, { hasFindings }]) => !hasFindings)) {
    const [english, korean] = ["en", "ko"].map((language) => JSON.stringify(describe(kind, stored, language)));
    assert.match(korean, /[가-힣]/, JSON.stringify(stored));
    assert.doesNotMatch(english, /[가-힣]|^null$/, JSON.stringify(stored));
  }
});

test("a submission's result holds any finding, and a damaged one keeps its row", () => {
  const [, plain] = SAMPLES.find(([kind]) => kind === "submission");
  assert.match(describe("submission", { ...plain, findings: FINDINGS.slice(0, 100) }), /1 failed/);
  assert.equal(describe("submission", { ...plain, findings: [{}] }), null);
});

test("a mistake is stored under the name that reports give it", () => {
  for (const stored of FINDINGS.filter(({ mistake }) => mistake)) {
    assert.equal(describe("finding", stored).mistake, stored.mistake.id.replace("fires-in-turn", "search-per-fire"));
  }
});

test("a finding is stored again as it was read, and without the code it lacks only what quotes that", () => {
  for (const stored of FINDINGS) {
    const { verdict, withoutCode } = describe("finding", stored);
    const { step } = stored.tracing;
    const tracing = { ...stored.tracing, step: step && { ...step, reads: [] }, lines: [] };
    const rest = { ...stored, error: { message: null, line: null }, stderr: "", tracing };
    assert.deepEqual(withoutCode, verdict === "compile-error" ? null : rest);
  }
});

test("no more of an output is stored than is shown, and it is shown the same", () => {
  const stored = { ...FINDINGS[0], stdout: `${"가".repeat(5000)}\n`.repeat(50) };
  const { evidence, withoutCode } = describe("finding", stored);
  assert.equal(withoutCode.stdout, `${"가".repeat(161)}\n`.repeat(13));
  assert.deepEqual(describe("finding", withoutCode).evidence, evidence);
});

test("a finding that speaks of a map that it lacks is refused", () => {
  const [plain, withTwin] = [FINDINGS[0], FINDINGS.find(({ twin }) => twin)];
  const ofCase = (number) => ({ ...plain, failure: { ...plain.failure, case: number } });
  const loneTwin = { ...withTwin, failure: { id: "abort" }, input: null };
  const lacking = [ofCase(0), ofCase(2), { ...plain, input: null }, loneTwin];
  assert.deepEqual(
    lacking.map((stored) => describe("finding", stored)),
    [null, null, null, null],
  );
});

/** Each copy of `value` that has one part, at any depth, replaced by `odd`. */
function* damaged(value, odd) {
  yield odd;
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    for (const other of damaged(part, odd)) yield Object.assign(structuredClone(value), { [key]: other });
  }
}

test("no damage to any field makes the core panic", () => {
  const numbers = [0, -1, 0.5, 2 ** 25, 2 ** 32 - 1, 2 ** 53, 1e300];
  const texts = ["", "\u202e\0", "head-start", "0\n", "1\n30000 30000\n@"];
  const odds = [null, true, [], {}, Array(101).fill({ number: 1, text: "" }), ...numbers, ...texts];
  const copies = SAMPLES.flatMap(([kind, stored]) =>
    odds.flatMap((odd) => Array.from(damaged(stored, odd), (copy) => [kind, copy])),
  );
  const readable = copies.filter(([kind, copy]) => describe(kind, copy, "en") && describe(kind, copy, "ko"));
  assert.ok(readable.length > 0 && readable.length < copies.length);
});
