// Judging a class's submissions, one at a time.
import type { SubmissionResult } from "../core/types.ts";
import { Judging } from "../judge/judging.ts";
import { LANGUAGES } from "../judge/languages.ts";
import type { Progress } from "../judge/progress.ts";
import { Task } from "../latest.ts";
import { asBrowserLimit, type RuntimeName } from "../runtimes/protocol.ts";
import type { Member } from "./saved.ts";

export function runtimeOf({ content }: Member): RuntimeName | undefined {
  return "solution" in content ? LANGUAGES.find(({ name }) => name === content.solution.language)?.runtime : undefined;
}

/** Each runtime then starts only once. Clang comes early, so that its download is asked about before the coach leaves. */
export function inJudgingOrder(members: Member[]): Member[] {
  const order = [undefined, "clang", "javascript", "python"];
  return members.toSorted((one, other) => order.indexOf(runtimeOf(one)) - order.indexOf(runtimeOf(other)));
}

/** It fails if it is interrupted. Any other trouble is the submission's result. */
export function judgeMember(
  task: Task,
  progress: Progress,
  member: Member,
  problem: string | null,
): Promise<SubmissionResult> {
  // A judging ends its own task as it closes, and the class must go on.
  const judging = new Judging(new Task(), progress);
  return task.wait(judge(judging, member, problem)).finally(() => judging.close());
}

async function judge(judging: Judging, member: Member, problem: string | null): Promise<SubmissionResult> {
  const [{ path, content }, runtime] = [member, runtimeOf(member)];
  await judging.load();
  if ("error" in content) return judging.judgeSubmission(path, content);
  if (runtime) await judging.getReadyFor(runtime, content.solution.language);
  try {
    await judging.build(content.solution, content.headers);
    return await judging.judgeSubmission(path, { judge: judging.request(problem) });
  } catch (cause) {
    // If the judging was stopped, this fails too.
    return judging.judgeSubmission(path, { limit: asBrowserLimit(cause) });
  }
}
