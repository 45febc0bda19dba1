// A reply may come after the user has moved on. Whatever waits for a reply waits through a task, which ends when the
// next of its kind starts.

/** Why a task ends, if the user stopped it or started the next. */
export const STOPPED = "stopped";

export class Task {
  /** A race with one lasting promise would be shorter, but that promise would keep every reply in memory. */
  private readonly waiting = new Set<(cause: unknown) => void>();
  private cause: unknown;
  isEnded = false;

  /** Gives the reply, or fails with the cause of the task's end if that comes first. */
  wait<T>(reply: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.isEnded) reject(this.cause);
      this.waiting.add(reject);
      void reply.then(resolve, reject).then(() => this.waiting.delete(reject));
    });
  }

  end(cause: unknown = STOPPED): void {
    if (!this.isEnded) [this.isEnded, this.cause] = [true, cause];
    this.waiting.forEach((reject) => reject(this.cause));
  }
}

/** Runs tasks of one kind, of which only the latest matters. */
export class Latest {
  private task: Task | undefined;
  private done: Promise<unknown> = Promise.resolve();

  /** Ends the task that is under way, and starts `work` once that has tidied up. */
  start(work: (task: Task) => Promise<unknown>): Promise<unknown> {
    void this.stop();
    const task = (this.task = new Task());
    this.done = this.done
      .then(() => task.isEnded || work(task))
      .catch((cause) => cause === STOPPED || reportError(cause));
    return this.done;
  }

  /** Resolves once the task that was under way has tidied up. */
  stop(): Promise<unknown> {
    this.task?.end();
    return this.done;
  }
}
