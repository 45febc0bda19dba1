// What the tests of a class share.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { crc32 } from "node:zlib";
import { LONGEST_WAIT } from "./support.js";

const scratch = mkdtempSync(join(tmpdir(), "class-"));
after(() => rmSync(scratch, { recursive: true }));

/** A new folder that holds these texts, by path. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Each entry is a name, a text and any settings. A library would not write the names as Windows and macOS do. */
export function zipOf(entries) {
  const numbers = (size, ...values) =>
    Buffer.from(values.flatMap((value) => Array.from({ length: size }, (_, index) => (value >>> (8 * index)) & 255)));
  const [files, directory] = [[], []];
  let offset = 0;
  for (const [path, text = "", { flags = 0, mode = 0o100644 } = {}] of entries) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const header = [
      numbers(2, 20, flags, 0, 0, 33),
      numbers(4, crc32(data), data.length, data.length),
      numbers(2, name.length, 0),
    ];
    directory.push(
      numbers(4, 0x02014b50),
      numbers(2, 0x0314),
      ...header,
      numbers(2, 0, 0, 0),
      numbers(4, mode << 16, offset),
      name,
    );
    files.push(Buffer.concat([numbers(4, 0x04034b50), ...header, name, data]));
    offset += files.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const end = [
    numbers(4, 0x06054b50),
    numbers(2, 0, 0, entries.length, entries.length),
    numbers(4, listing.length, offset),
    numbers(2, 0),
  ];
  return Buffer.concat([...files, listing, ...end]);
}

/** Agrees to any download, and waits until the tab has done what it was asked. */
export async function untilIdle(page) {
  const until = (selector) => page.waitForSelector(selector, { state: "attached", timeout: 5 * LONGEST_WAIT });
  await until("#class:not(.busy), #class .consent");
  if (await page.isVisible(".consent")) await page.click(".consent .primary");
  await until("#class:not(.busy)");
}

/** Downloads the results, and gives the folder into which they are unpacked. */
export async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-class")]);
  const folder = folderOf({});
  execFileSync("python3", ["-m", "zipfile", "--extract", await download.path(), folder]);
  return folder;
}

/** Gives the folder into which the command has written its results. */
export function judgedByCommand(submissions) {
  const cwd = folderOf({});
  const words = ["judge", submissions, ..."--csv grades.csv --feedback pages --out inputs --lang en".split(" ")];
  spawnSync(resolve(process.env.FIRE_ESCAPE), words, { cwd });
  return cwd;
}

/** The rows of the sheet among these results. */
export function sheetIn(results) {
  const script = "import csv, json; print(json.dumps([*csv.DictReader(open('grades.csv', encoding='utf-8-sig'))]))";
  return JSON.parse(execFileSync("python3", ["-c", script], { cwd: results }));
}

/** What the app and the command must agree on. */
export const gradeOf = ({ student, problem, verdict, mistakes }) => [student, problem, verdict, mistakes].join(" | ");
