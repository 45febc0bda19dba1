// The builds of one program. Each is made when a job first needs it, and is kept until the next program.
import { type Job, NOT_RUN, type Outcome, type Program, type Run, type Runtime } from "./protocol.ts";

type Needs = Pick<Job, "isChecked" | "rewritten">;

export class Builds {
  private program!: Program;
  private plain!: Run;
  private checked: Promise<Run | string> | undefined;
  private readonly rewritten = new Map<string, Promise<Run | string>>();

  constructor(private readonly runtime: Runtime) {}

  /** Gives the compiler's message, if it refuses the program. */
  async build(program: Program): Promise<string | null> {
    [this.program, this.checked] = [program, undefined];
    this.rewritten.clear();
    const built = await this.runtime.build(program, "plain");
    if (typeof built === "string") return built;
    this.plain = built;
    return null;
  }

  /** It is asked apart from `run`, so that a build's time is not taken for the program's. */
  async prepare(needs: Needs): Promise<void> {
    await this.buildFor(needs);
  }

  async run(job: Job): Promise<Outcome> {
    const built = await this.buildFor(job);
    if (typeof built !== "string") return built(job);
    return job.rewritten === null ? this.plain(job) : NOT_RUN;
  }

  private async buildFor({ isChecked, rewritten: text }: Needs): Promise<Run | string> {
    const { runtime, program } = this;
    if (text === null) return isChecked ? (this.checked ??= runtime.build(program, "checked")) : this.plain;
    const built = this.rewritten.get(text) ?? runtime.build({ ...program, text }, "rewritten");
    this.rewritten.set(text, built);
    return built;
  }
}
