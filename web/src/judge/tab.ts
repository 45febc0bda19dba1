// The Judge tab.
import example from "../../../docs/examples/my.py?text" with { type: "text" };
import { openMap } from "../maps/tab.ts";
import { element } from "../page.ts";
import { store } from "../work/store.ts";
import { Console } from "./console.ts";
import { solution } from "./solution.ts";

const shown: Console = new Console(element("result"), {
  save: (result) => store.result.edit(result),
  changed,
  openMap: (text, number) => openMap(text, number, store.result.isFromLink),
});

function changed(): void {
  element("welcome").hidden = element("result").matches(":has(article, .note, .conclusion > *), .busy");
  element("try-example").hidden = store.solution.value.code.trim() !== "";
  if (!shown.isStale) solution.editor.mark(shown.marks);
}

async function start(): Promise<void> {
  const last = shown.findings.find(({ input }) => input);
  await shown.judge(async (judging) => {
    const { problem } = solution;
    const likely = problem ? [problem] : await solution.likelyProblems();
    if (last && (likely.length === 0 || likely.includes(last.problem))) {
      const ending = await judging.judge(problem, last.input);
      if ("conclusion" in ending && shown.findings.length === 0) shown.note("nowPasses");
    }
    return judging.judge(problem, null);
  });
}

const showResult = (): Promise<void> => shown.show(store.result.value);
store.result.addEventListener("change", showResult);
// The findings of a link's code must not be saved as the user's, nor the other way round.
store.addEventListener("visit", () => shown.stop().then(showResult));
changed();
await showResult();
element("start").onclick = start;
element("open-code").onclick = () => solution.editor.chooseFile();
element("try-example").onclick = () => {
  // Its first line speaks of the command.
  solution.editor.replace(example.replace(/.*\n/, ""));
  solution.forgetChoices();
  return start();
};
