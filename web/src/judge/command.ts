// The way from here to the command, for a program that the browser cannot judge.
import { copy } from "../clipboard.ts";
import { button, COMMAND_PAGE, make, saveFile } from "../page.ts";
import { say } from "../words/index.ts";
import { solution } from "./solution.ts";

export function commandView(): HTMLElement[] {
  const file = solution.language?.file ?? "solution";
  const command = `fire-escape judge ${file}${solution.problem ? ` --problem ${solution.problem}` : ""}`;
  const row = make(
    "div",
    { className: "row" },
    button(say("saveCode", { file }), () => saveFile(file, solution.editor.text)),
    make("code", {}, command),
    button(say("copy"), () => copy(command)),
  );
  const link = make("a", { href: COMMAND_PAGE, target: "_blank" }, say("getCommand"));
  return [make("p", {}, say("aboutCommand"), " ", link), row];
}
