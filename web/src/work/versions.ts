// The dialog of other versions, where the user gets back work that is no longer shown.
import { describe } from "../judge/describe.ts";
import { button, chooseTab, element, make, notify } from "../page.ts";
import { language, say } from "../words/index.ts";
import type { Version, Work } from "./shapes.ts";
import { type Part, store } from "./store.ts";
import { leaveLink } from "./visit.ts";

/** Enough to tell one version from another. */
const CHARACTERS_SHOWN = 5000;

type Value = Work[keyof Work];
type Other = Version<Value> & { part: Part<keyof Work>; isHistory: boolean };

const dialog = element<HTMLDialogElement>("versions");
const openers = document.querySelectorAll<HTMLButtonElement>(".open-versions");

const textOf = (value: Value): string => ("text" in value ? value.text : (value.code ?? ""));

/** History that reads the same as what is shown, and a version that holds nothing, would only be in the way. */
function isWorthListing({ part, value, isHistory }: Other): boolean {
  if ("findings" in value) return value.findings.length > 0;
  return textOf(value).trim() !== "" && !(isHistory && textOf(value) === textOf(part.value));
}

function others(): Other[] {
  const all = store.parts.flatMap((part) => part.others().map((version) => ({ ...version, part }) as Other));
  return all.filter(isWorthListing).sort((one, other) => +one.isHistory - +other.isHistory || other.time - one.time);
}

async function preview(value: Value): Promise<string> {
  if (!("findings" in value)) return textOf(value);
  const findings = await Promise.all(value.findings.map(describe));
  return findings.map((finding) => (finding ? `${finding.title}: ${finding.summary}` : say("damaged"))).join("\n");
}

function versionView({ part, id, time, visit, value, isHistory }: Other): HTMLElement {
  const date = time > 0 && new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const facts = [date, visit !== null && say("editedInLink"), isHistory && say("isHistory")].filter(Boolean);
  const text = make("pre", { tabIndex: 0, className: `${part.name}-preview` });
  void preview(value).then((all) => {
    text.textContent = all.length > CHARACTERS_SHOWN ? `${all.slice(0, CHARACTERS_SHOWN)}…` : all;
  });
  const restore = button(say("restore"), () => {
    dialog.close();
    part.restore(id);
    leaveLink();
    chooseTab(part.name === "map" ? "maps" : "judge");
  });
  const remove = button(say("delete"), () => confirm(say("askToDelete")) && store.delete(part.name, id));
  const about = make("p", { className: "Faint" }, facts.join(" · "));
  const heading = make("div", { className: "row" }, make("h3", {}, say(`${part.name}Version`)), about);
  return make("li", {}, heading, text, make("div", { className: "row" }, restore, remove));
}

function fillDialog(versions: Other[]): void {
  element("version-list").replaceChildren(...versions.map(versionView));
  element("no-versions").hidden = versions.length > 0;
}

/** The ids of the versions that were set aside at the last update. The user is told of any new one. */
let known: string[] | undefined;

function update(): void {
  const versions = others();
  const count = versions.length > 0 ? ` (${versions.length})` : "";
  openers.forEach((opener) => (opener.textContent = say("versions") + count));
  if (dialog.open) fillDialog(versions);
  // An edit of a link that is open in another tab is still in sight there.
  const setAside = versions.filter(({ isHistory, visit }) => !isHistory && visit === null).map(({ id }) => id);
  if (known && !dialog.open && setAside.some((id) => !known?.includes(id))) notify("setAside");
  known = setAside;
}

for (const opener of openers) {
  opener.onclick = () => {
    fillDialog(others());
    dialog.showModal();
  };
}
element("close-versions").onclick = () => dialog.close();
store.addEventListener("change", update);
update();
