// The way from here to the command, for a program that the browser cannot judge.
import { copy } from "../clipboard.ts";
import { button, make, saveFile } from "../page.ts";
import { say } from "../words/index.ts";
import { solution } from "./solution.ts";

export function commandView(): HTMLElement[] {
  const file = solution.language?.file ?? "solution";
  const command = `fire-escape judge ${file} --problem ${solution.problem ?? "auto"}`;
  const row = make(
    "div",
    { className: "row" },
    make("code", {}, command),
    button(say("copy"), () => copy(command)),
    button(say("saveCode", { file }), () => saveFile(file, solution.editor.text)),
  );
  return [row, make("p", { className: "Faint" }, say("aboutCommand"))];
}
