// The licences of all that the app is made of.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, version: string, license?: string, repository?: string | {url: string}, folder: string}} Package */
/** @typedef {{name: string, in: string, file: string, from: string}} Row */
/** @typedef {{title: string, texts: string[]}} Part */

/** @type {(file: string) => string} */
const kept = (file) => readFileSync(new URL(`../licences/${file}`, import.meta.url), "utf8");

/** @type {Row[]} The packages that ship no licence file, and what is compiled into packages that do not list it. */
const TABLE = JSON.parse(kept("parts.json"));

const PLACEHOLDER =
  /[<[{][\w ]*(?:\b|_)(?:years?|yyyy|(?:full)?name|owners?|holders?|authors?|organi[sz]ation)\b[\w ]*[>\]}]|copyright (?:\(c\) |© )?(?:year|yyyy)\b/i;
/** The Apache licence ends with a form for others to fill in, which is part of its real text. */
const APACHE_FORM = /within third-party archives\.\s+Copyright [[{]yyyy[\]}] [[{]name of copyright owner[\]}]/g;

/** @type {(sources: string[]) => Package[]} */
function packages(sources) {
  const folders = new Set(sources.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/** @type {() => Package[]} */
function crates() {
  const flags =
    "metadata --locked --format-version 1 --manifest-path core/Cargo.toml --filter-platform wasm32-unknown-unknown";
  /** @type {{packages: (Package & {id: string, manifest_path: string})[], workspace_members: string[]}} */
  const metadata = JSON.parse(execFileSync("cargo", flags.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 }));
  return metadata.packages
    .filter(({ id }) => !metadata.workspace_members.includes(id))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @type {(found: Package) => Part} With its own licence files, and those that the table has under its name. */
export function partOf({ name, version, license = "", repository = "", folder }) {
  const own = readdirSync(folder, { withFileTypes: true })
    .filter((file) => !file.isDirectory() && /^((un)?licen[cs]e|copying|copyright|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8"));
  const source = typeof repository === "string" ? repository : repository?.url;
  return {
    title: [name, version, license && `(${license})`, source].filter(Boolean).join(" "),
    texts: [...own, ...TABLE.filter((row) => row.name === name).map((row) => kept(row.file))],
  };
}

/** @type {(part: Part) => void} */
function check({ title, texts }) {
  const refusal = (/** @type {string} */ fault) => new Error(`${title} ${fault}. See web/licences/parts.json.`);
  if (texts.length === 0 || texts.some((text) => !text.trim())) throw refusal("has no licence text");
  for (const text of texts) {
    const placeholder = text.replace(APACHE_FORM, "").match(PLACEHOLDER);
    if (placeholder) throw refusal(`has a template's "${placeholder[0]}" in its licence`);
  }
}

/** @type {(parts: Part[]) => string} Each text stands once, under all the parts that have it. */
export function notices(parts) {
  parts.forEach(check);
  /** @type {Map<string, Set<string>>} */
  const users = new Map();
  for (const { title, texts } of parts)
    for (const text of texts) users.set(text, (users.get(text) ?? new Set()).add(title));
  return [...users]
    .map(([text, titles]) => `${"=".repeat(80)}\n${[...titles].join("\n")}\n\n${text.trim()}\n`)
    .join("\n");
}

/** @type {(sources: string[]) => string} */
export function licences(sources) {
  const found = [...crates(), ...packages(sources)];
  const inside = TABLE.filter((row) => !found.some(({ name }) => name === row.name));
  return notices([
    ...found.map(partOf),
    ...inside.map((row) => ({ title: `${row.name}, in ${row.in}`, texts: [kept(row.file)] })),
  ]);
}
