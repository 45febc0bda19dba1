// The Class tab.
import { withJudge } from "../core/index.ts";
import type { ErrorReply, Submission } from "../core/types.ts";
import { isInterruption, judgings } from "../judge/judging.ts";
import { Progress } from "../judge/progress.ts";
import { Latest, STOPPED, type Task } from "../latest.ts";
import { element, make } from "../page.ts";
import type { RuntimeName } from "../runtimes/protocol.ts";
import { problemOptions } from "../viewer.ts";
import { language, say } from "../words/index.ts";
import { chosenFiles, type Files, withComposedNames } from "./files.ts";
import { inJudgingOrder, judgeMember, runtimeOf } from "./judge.ts";
import { classPage, saveZip, showClassPage } from "./results.ts";
import { byProgress, type Class, NO_CLASS, saveClass, savedClass, saveResult, updated } from "./saved.ts";

const [tab, notes] = [element("class"), element("class-notes")];
const problemPicker = element<HTMLSelectElement>("class-problem");
const showings = new Latest();
const progress = new Progress(notes, () => judgings.stop());
notes.before(progress.element);

const isBusy = (): boolean => tab.matches(".busy");

function note(kind: string, text: string): void {
  notes.append(make("p", { className: `note ${kind}` }, text));
}

/** Ends what is under way, does `work`, and then shows the class as it is saved. */
function act(work: (task: Task) => Promise<unknown>): Promise<unknown> {
  return judgings.start(async (task) => {
    notes.replaceChildren();
    tab.classList.add("busy");
    await work(task).catch(tellOf);
    progress.end();
    await show();
    tab.classList.remove("busy");
  });
}

function tellOf(cause: unknown): void {
  const text = isInterruption(cause) ? say(cause) : say("classFailed", { cause: String(cause) });
  if (!notes.textContent?.includes(text)) note("trouble", text);
}

const show = (): Promise<unknown> => showings.start(() => showSaved().catch(tellOf));

async function showSaved(): Promise<void> {
  const saved = await savedClass();
  const { judged, waiting } = await byProgress(saved);
  problemPicker.value = saved.problem ?? "";
  element("class-actions").hidden = saved.members.length === 0;
  element("class-count").textContent = say("classCount", { judged: judged.length, all: saved.members.length });
  element("resume-class").hidden = waiting.length === 0;
  element("save-class").hidden = waiting.length > 0;
  const names = waiting.map(({ path }) => path).join(", ");
  element("class-waiting").textContent = names && say("classWaiting", { names });
  showClassPage(await classPage(judged), judged);
}

/** The class is read again for each submission, as another tab may have changed it. */
async function judgeTheRest(task: Task): Promise<void> {
  const lacking = new Set<RuntimeName | undefined>();
  for (;;) {
    const saved = await savedClass();
    const member = inJudgingOrder((await byProgress(saved)).waiting).find((one) => !lacking.has(runtimeOf(one)));
    if (!member) return;
    progress.subject = member.path;
    progress.step(say("building"));
    await task.wait(show());
    try {
      await saveResult(member, await judgeMember(task, progress, member, saved.problem));
    } catch (cause) {
      if (cause === STOPPED || !isInterruption(cause)) throw cause;
      // The other languages need not wait for this one's download.
      lacking.add(runtimeOf(member));
      tellOf(cause);
    }
  }
}

/** It asks first if a result would be lost. */
async function replace(task: Task, change: (old: Class) => Class): Promise<void> {
  const old = await savedClass();
  const [next, { judged }] = [change(old), await task.wait(byProgress(old))];
  const count = judged.filter(({ id }) => !next.members.some((member) => member.id === id)).length;
  if (count > 0 && !confirm(say("askToDeleteResults", { count }))) return;
  await saveClass(next);
  await judgeTheRest(task);
}

export function openClass(files: Files | Promise<Files>): Promise<unknown> {
  return act(async (task) => {
    progress.subject = "";
    progress.step(say("openingClass"));
    const opening = withJudge(async (judge) => judge.openClass(language, await files));
    const reply: Submission[] | ErrorReply = JSON.parse(await task.wait(opening));
    if ("error" in reply) return note("refused", reply.error);
    await replace(task, (old) => updated(old, old.problem, reply.map(withComposedNames)));
  });
}

/** Nothing of a class is read or fetched until its tab is in sight. */
new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && !isBusy() && show()).observe(tab);

problemPicker.append(new Option(say("automatic"), ""), ...problemOptions());
problemPicker.onchange = () => {
  const problem = problemPicker.value || null;
  return act((task) => replace(task, (old) => updated(old, problem, old.members)));
};
for (const kind of ["folder", "files"]) {
  const input = element<HTMLInputElement>(`class-${kind}`);
  element(`choose-${kind}`).onclick = () => input.click();
  input.onchange = () => {
    void openClass(chosenFiles(input));
    // The same files may be chosen again.
    input.value = "";
  };
}
element("resume-class").onclick = () => act(judgeTheRest);
element("save-class").onclick = () => act(async () => saveZip((await savedClass()).members));
element("clear-class").onclick = () => act((task) => replace(task, () => NO_CLASS));
