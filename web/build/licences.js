// The licences of all that the app and the command are made of.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{name: string, version: string, license?: string, repository?: string | {url: string}, folder: string}} Package */
/** @typedef {{name: string, in: string, file: string, from: string}} Row */
/** @typedef {{title: string, texts: string[]}} Part */

/** @type {(file: string) => string} */
const kept = (file) => readFileSync(new URL(`../licences/${file}`, import.meta.url), "utf8");

/** @type {Row[][]} The packages that ship no licence file, and what is compiled in although no package lists it. */
const [APP_TABLE, COMMAND_TABLE] = ["parts.json", "command-parts.json"].map((file) => JSON.parse(kept(file)));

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

/** @type {(manifest: string, targets: string[]) => Package[]} Those that a build uses, and not those of its tests. */
function crates(manifest, targets) {
  const project = ["--locked", "--manifest-path", fileURLToPath(new URL(manifest, import.meta.url))];
  const cargo = (/** @type {string[]} */ ...words) =>
    execFileSync("cargo", [...words, ...project], { encoding: "utf8", maxBuffer: 1 << 26 });
  const flags = ["--workspace", "--edges=normal", "--prefix=none", ...targets.map((target) => `--target=${target}`)];
  const used = cargo("tree", ...flags)
    .split("\n")
    .map((line) => line.split(" ", 2).join(" "));
  /** @type {{packages: (Package & {manifest_path: string, license: string | null})[]}} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1"));
  // The app's own wasm modules name no licence, as they are parts of this project.
  return packages
    .filter(({ name, version, license }) => license && used.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @type {(found: Package, table?: Row[]) => Part} With its own licence files, and those that the table has under its name. */
export function partOf({ name, version, license = "", repository = "", folder }, table = []) {
  const own = readdirSync(folder, { withFileTypes: true })
    .filter((file) => !file.isDirectory() && /^((un)?licen[cs]e|copying|copyright|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8"));
  const source = typeof repository === "string" ? repository : repository?.url;
  return {
    title: [name, version, license && `(${license})`, source].filter(Boolean).join(" "),
    texts: [...own, ...table.filter((row) => row.name === name).map((row) => kept(row.file))],
  };
}

/** @type {(part: Part) => void} */
function check({ title, texts }) {
  const refusal = (/** @type {string} */ fault) => new Error(`${title} ${fault}. See the tables in web/licences.`);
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

/** @type {(found: Package[], table: Row[]) => string} */
function noticesOf(found, table) {
  const inside = table.filter((row) => !found.some(({ name }) => name === row.name));
  return notices([
    ...found.map((one) => partOf(one, table)),
    ...inside.map((row) => ({ title: `${row.name}, in ${row.in}`, texts: [kept(row.file)] })),
  ]);
}

/** @type {(sources: string[]) => string} */
export function appLicences(sources) {
  return noticesOf([...crates("../core/Cargo.toml", ["wasm32-unknown-unknown"]), ...packages(sources)], APP_TABLE);
}

/** @type {(targets: string[]) => string} */
export function commandLicences(targets) {
  return noticesOf(crates("../../Cargo.toml", targets), COMMAND_TABLE);
}
