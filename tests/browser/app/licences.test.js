// The notices of what the app bundles, and the check that the build makes of them. It needs no browser.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { commandLicences, notices, partOf } from "../../../web/build/licences.js";

const WEB = new URL("../../../web/", import.meta.url);
const read = (path) => readFileSync(new URL(path, WEB), "utf8");
const noticeOf = (...texts) => notices([{ title: "left-pad", texts }]);

/** The parts that stand over each text of the built file, and the text. */
const sections = () =>
  read("dist/licences.txt")
    .split(/^\uFEFF?={80}\n(?=.)/m)
    .slice(1)
    .map((section) => ({ titles: section.split("\n\n")[0].split("\n"), text: section.slice(section.indexOf("\n\n")) }));
const textOf = (name) =>
  sections()
    .filter(({ titles }) => titles.some((title) => title.startsWith(`${name}, in `) || title.startsWith(`${name} `)))
    .map(({ text }) => text)
    .join("");

test("template text is refused", () => {
  for (const line of [
    "Copyright (c) <year> <copyright holders>",
    "Copyright (c) 2024 <COPYRIGHT HOLDER>",
    "Copyright (c) 2024 <owner>. All rights reserved.",
    "Copyright (c) 2024 [fullname]",
    "Copyright (c) 2024 {{ copyright_holder }}",
    "Copyright (C) YEAR by AUTHOR EMAIL",
    "Copyright [yyyy] [name of copyright owner]",
  ])
    assert.throws(() => noticeOf("A real text", `MIT License\n\n${line}\n`), /left-pad has a template's/, line);
});

test("a holder's address or brackets, and the Apache licence's appendix, are no template", () => {
  const apache = read("licences/llvm.txt");
  assert.ok(apache.includes("Copyright [yyyy] [name of copyright owner]"));
  for (const text of [
    apache,
    apache.replace("[yyyy] [name of copyright owner]", "{yyyy} {name of copyright owner}"),
    "Copyright (c) Ann Lee <author@lee.name>",
    "Copyright (c) [2021] [Ann Lee]",
  ])
    assert.ok(noticeOf(text).includes(text.trim()));
  assert.throws(() => noticeOf(`${apache}\nCopyright (c) <year> <owner>`), /template's "<year>"/);
});

test("a package is refused until it has a text", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "licences-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const build = () => notices([partOf({ name: "left-pad", version: "1.0.0", license: "MIT", folder })]);
  assert.throws(build, /left-pad 1.0.0 \(MIT\) has no licence text/);
  writeFileSync(join(folder, "LICENSE"), "\n");
  assert.throws(build, /has no licence text/);
  writeFileSync(join(folder, "LICENSE"), "Copyright (c) Ann Lee\n");
  assert.match(build(), /left-pad 1.0.0 \(MIT\)\n\nCopyright \(c\) Ann Lee/);
});

test("the tables have every kept text, and say where it is bundled and where it came from", () => {
  const rows = ["parts.json", "command-parts.json"].flatMap((table) => JSON.parse(read(`licences/${table}`)));
  const files = readdirSync(new URL("licences", WEB)).filter((name) => name.endsWith(".txt"));
  assert.deepEqual(new Set(rows.map(({ file }) => file)), new Set(files));
  for (const row of rows) assert.ok(row.name && row.in && row.from, row.file);
});

test("the built file names each part's real holder", () => {
  for (const [name, holder] of Object.entries({
    Emscripten: "Emscripten authors",
    musl: "Rich Felker",
    cloudlibc: "Nuxi",
    "Rust's standard library": "The Rust Project Contributors",
    "gloo-utils": "Rust and WebAssembly Working Group",
    "tsify-macros": "Madono Haru",
    "@yowasp/clang": "Catherine <whitequark@whitequark.org>",
    "@jitl/quickjs-wasmfile-release-sync": "Fabrice Bellard",
    CPython: "Python Software Foundation",
    Expat: "Thai Open Source Software Center",
    libffi: "Anthony Green",
    libmpdec: "Stefan Krah",
    Zstandard: "Meta Platforms",
    bzip2: "Julian R Seward",
    "HACL*": "INRIA, CMU and Microsoft Corporation",
    zlib: "Jean-loup Gailly and Mark Adler",
  }))
    assert.ok(textOf(name).includes(holder), name);
  assert.doesNotMatch(read("dist/licences.txt"), /<year>|<copyright holders>|Internet Systems Consortium/);
});

test("the built file has the LLVM exception", () => {
  for (const name of ["@yowasp/clang", "LLVM", "Clang", "LLD", "libc++", "compiler-rt"])
    assert.ok(textOf(name).includes("LLVM Exceptions to the Apache 2.0 License"), name);
});

test("the command's notices have what is built into it, and nothing that only its tests use", () => {
  const text = commandLicences(["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "aarch64-apple-darwin"]);
  for (const part of ["\nlandlock ", "\nwindows-sys ", "\nobjc2 ", "Bitstream", "mingw-w64"])
    assert.ok(text.includes(part), part);
  assert.doesNotMatch(text, /proptest|pyodide/i);
});
