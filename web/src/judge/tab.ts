// The Judge tab.
import example from "../../../docs/examples/my.py?text" with { type: "text" };
import { openMap } from "../maps/tab.ts";
import { element, keep } from "../page.ts";
import { language } from "../words/index.ts";
import { load } from "../work/store.ts";
import { Console } from "./console.ts";
import { solution } from "./solution.ts";

const shown: Console = new Console(element("result"), { openMap, changed });

function changed(): void {
  const { result } = shown;
  element("welcome").hidden = element("result").matches(":has(article, .note, .conclusion > *), .busy");
  keep({ result });
  if (result.isStale) return;
  solution.editor.mark(result.findings.flatMap(({ line, told }) => (line ? [{ line, message: told[language].summary }] : [])));
}

function offerExample(): void {
  element("try-example").hidden = solution.editor.text.trim() !== "";
}

async function start(): Promise<void> {
  const last = shown.result.findings.find(({ input }) => input);
  await shown.judge(async (judging) => {
    const { problem } = solution;
    if (last && last.problem === (problem ?? (await solution.recognisedProblem()) ?? last.problem)) {
      const ending = await judging.judge(problem, last.input);
      if (language in ending && shown.result.findings.length === 0) shown.note("nowPasses");
    }
    return judging.judge(problem, null);
  });
}

shown.show(load("result") ?? undefined);
offerExample();
solution.addEventListener("change", offerExample);
element("start").onclick = start;
element("open-code").onclick = () => solution.editor.chooseFile();
element("try-example").onclick = () => {
  // Its first line speaks of the command.
  solution.editor.replace(example.replace(/.*\n/, ""));
  solution.choose("", "");
  return start();
};
