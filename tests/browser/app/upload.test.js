// Which submissions the built judge finds in what a coach drops. It needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { zipOf } from "./class.js";
import { ROOT } from "./support.js";

const judge = await import(new URL("web/core/bound/judge.js", ROOT));
judge.initSync({ module: readFileSync(new URL("web/core/bound/judge_bg.wasm", ROOT)) });

/** Each file is a path and its content. */
function open(...files) {
  const listing = files.map(([path, content = ""]) => ({ path, size: content.length }));
  const read = (index, length) => Buffer.from(files[index][1] ?? "").subarray(0, length);
  return JSON.parse(judge.openClass("en", JSON.stringify(listing), { read }));
}
const openZip = (...entries) => open(["week 3.zip", zipOf(entries)]);
const paths = (submissions) => submissions.map(({ path }) => path);
const kinds = (submissions) =>
  submissions.map(
    ({ path, content: { solution, error } }) =>
      `${path} ${solution?.language ?? (error.limit ?? error.cause ?? error).id}`,
  );
const cp949 = (hex, rest) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from(rest)]);

test("a folder and its zip give the rows that the command gives", () => {
  const files = [
    ["class/.git/config"],
    ["class/README.md"],
    ["class/choi/Main.class"],
    ["class/han.hwp"],
    ["class/inputs/kim-1.in"],
    ["class/jung/"],
    ["class/kim.PY"],
    ["class/kim/src/Main.java"],
    ["class/lee/input.c"],
    ["class/lee/node_modules/queue/index.js"],
    ["class/pages/kim.html", '<meta name="generator" content="fire-escape judge">'],
    ["class/park.cc", " ".repeat(524_289)],
    ["class/yoon.zip"],
    ["__MACOSX/class/._kim.PY"],
  ];
  const expected = [
    "choi no-solution",
    "han.hwp unknown-language",
    "jung no-solution",
    "kim/src/Main.java language",
    "kim.PY Python",
    "lee/input.c C",
    "park.cc length",
    "yoon.zip inner-zip",
  ];
  assert.deepEqual(kinds(open(...files)), expected);
  assert.deepEqual(kinds(openZip(...files.toReversed())), expected);
});

test("Korean names are read from the zips of Windows and of macOS", () => {
  // The first of these is valid UTF-8 too, and the last is not in EUC-KR.
  const windows = [[cp949("c8ab", ".py")], [cp949("b1e8c7cfb4c3", "\\a.py")], [cp949("8c63", ".py")]];
  const marked = ["Zoë.py", "", { flags: 1 << 11 }];
  assert.deepEqual(paths(openZip(...windows, marked)), ["Zoë.py", "김하늘/a.py", "똠.py", "홍.py"]);
  const mac = ["김하늘.py", "홍.py"].map((name) => name.normalize("NFD"));
  assert.deepEqual(paths(openZip(...mac.map((name) => [name]))), mac);
});

test("a source is read in the encoding that it was saved in", () => {
  const source = Buffer.concat([Buffer.from("# "), cp949("bad2c0cc20b9f8c1f8b4d9", "\n")]);
  assert.equal(open(["a.py", source])[0].content.solution.text, "# 불이 번진다\n");
});

test("several zips are several students, and no file hides another of its name", () => {
  const zip = zipOf([["main.py"]]);
  const found = open(["kim.zip", zip], ["lee.ZIP", zip], ["a.py", "1"], ["a.py", "2"]);
  assert.deepEqual(paths(found), ["a (2).py", "a.py", "kim/main.py", "lee/main.py"]);
});

test("folders around a class are no student's, but a lone student keeps their name", () => {
  assert.deepEqual(paths(open(["class/kim/main.py"])), ["kim/main.py"]);
  assert.deepEqual(paths(openZip(["README.md"], ["a/b/kim.py"], ["a/b/lee/main.c"])), ["kim.py", "lee/main.c"]);
});

test("a student's bad zip gets a row, and holds up no other", () => {
  const [good, damaged] = [zipOf([["a.py", "print(1)"]]), zipOf([["a.py", "print(1)"]])];
  damaged.write("2", damaged.indexOf("1)"));
  const zips = { a: good, b: damaged, c: "a text", d: zipOf([["a.py", "", { flags: 1 }]]), e: zipOf([]) };
  const found = open(...Object.entries(zips).map(([name, zip]) => [`${name}.zip`, zip]));
  const expected = ["a/a.py Python", "b/a.py cannot-read", "c.zip cannot-read", "d.zip has-password", "e no-solution"];
  assert.deepEqual(kinds(found), expected);
});

test("a path in a zip cannot leave the class, and a link is not taken for a source", () => {
  const link = ["lee.py", "/etc/passwd", { mode: 0o120777 }];
  assert.deepEqual(kinds(openZip(["../../kim.py"], ["/park.py"], link)), [
    "kim.py Python",
    "lee.py link",
    "park.py Python",
  ]);
});

test("a source gets the headers beside it, if it quotes one", () => {
  const files = [["kim/a.c", '#include "q.h"'], ["kim/b.c"], ["kim/q.h", "1"], ["kim/r.hpp", "2"], ["lee/s.h"]];
  const [first, second] = open(...files).map(({ content }) => content.headers);
  assert.deepEqual([first, second], [{ "q.h": "1", "r.hpp": "2" }, {}]);
});

test("a zip past the limit is refused before it is read", () => {
  const listing = JSON.stringify([{ path: "class.zip", size: 100 * 2 ** 20 + 1 }]);
  const { error } = JSON.parse(judge.openClass("en", listing, { read: () => assert.fail("it was read") }));
  assert.match(error, /up to 100 MB of zip files/);
});

test("what cannot be opened gets a message that names the cause", () => {
  const many = (count, text) => Array.from({ length: count }, (_, index) => [`${index}.py`, text]);
  assert.match(open(...many(1001)).error, /up to 1000 submissions/);
  assert.match(open(...many(201, " ".repeat(2 ** 19))).error, /100 MB of source code/);
  assert.match(open(["class/"], ["class/input.txt"]).error, /no submission/);
  assert.match(open(["class.zip", "a text"]).error, /^class.zip could not be read/);
  assert.match(openZip(["a.py", "", { flags: 1 }]).error, /^week 3.zip has a password/);
});
