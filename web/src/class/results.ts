// A class's results: its page, each student's page, and the zip of them all.
import { withJudge } from "../core/index.ts";
import type { ClassPage, ClassRequest, ClassRow } from "../core/types.ts";
import { COMMAND_PAGE, element, saveFile } from "../page.ts";
import { language } from "../words/index.ts";
import { showPage } from "./page-view.ts";
import { type Member, savedPages, savedRows } from "./saved.ts";

const request = (rows: ClassRow[]): string =>
  JSON.stringify({ rows, commandPage: COMMAND_PAGE } satisfies ClassRequest);

export async function classPage(judged: Member[]): Promise<ClassPage> {
  if (judged.length === 0) return { html: "", links: [] };
  const rows = await savedRows(judged);
  return JSON.parse(await withJudge((judge) => judge.classPage(language, request(rows))));
}

export function showClassPage({ html, links }: ClassPage, judged: Member[]): void {
  showPage(element("class-page"), html, (name) => showStudent(judged[links.indexOf(name)], name));
}

async function showStudent(member: Member, fileName: string): Promise<void> {
  const [page] = await savedPages([member], language);
  element("student-title").textContent = fileName;
  element("save-student").onclick = () => saveFile(fileName, page);
  element<HTMLDialogElement>("student").showModal();
  showPage(element("student-page"), page);
  element("student").scrollTo(0, 0);
}

export async function saveZip(judged: Member[]): Promise<void> {
  const [rows, pages] = await Promise.all([savedRows(judged), savedPages(judged, language)]);
  const withPages = rows.map((row, index) => ({ ...row, page: pages[index] }));
  const zip = await withJudge((judge) => judge.classZip(language, request(withPages)));
  saveFile("class-results.zip", new Blob([zip as Uint8Array<ArrayBuffer>]));
}

element("close-student").onclick = () => element<HTMLDialogElement>("student").close();
