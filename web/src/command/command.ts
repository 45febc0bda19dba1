// "Get the command". It offers the downloads that lie beside the site, and with none it says how to build.
import "../style.css";
import "./style.css";
import { ENGLISH_COMMAND } from "../words/english-command.ts";
import { KOREAN_COMMAND } from "../words/korean-command.ts";
import { fillIn, language } from "../words/language.ts";

const words = { en: ENGLISH_COMMAND, ko: KOREAN_COMMAND }[language];
fillIn<keyof typeof words>((word) => words[word]);

/** Their list is their checksums. A host may answer for a missing file with some page of its own. */
async function downloads(): Promise<string[]> {
  const response = await fetch("downloads/SHA256SUMS", { cache: "no-cache" });
  return [...(await response.text()).matchAll(/^[0-9a-f]{64} [ *]([\w.-]+)$/gm)].map(([, name]) => name);
}

const names = await downloads().catch(() => []);
// Each link has a pattern for the name of its file.
for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-file]")) {
  const name = names.find((name) => name.match(link.dataset.file ?? ""));
  if (name) Object.assign(link, { href: `downloads/${name}`, textContent: link.textContent || name });
}
for (const system of document.querySelectorAll<HTMLDetailsElement>("[data-system]")) {
  system.open = navigator.userAgent.includes(system.dataset.system ?? "");
}
for (const id of ["command", names.length > 0 ? "downloads" : "building"]) {
  document.getElementById(id)?.removeAttribute("hidden");
}
document.body.classList.add("ready");
