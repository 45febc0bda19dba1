// A reply may come after the user has moved on. Whatever waits for a reply waits through a task, which ends when the
// next of its kind starts.

/** Why a task ends, if the user stopped it or started the next. */
export const STOPPED = "stopped";

export class Task {
  private readonly ending = Promise.withResolvers<never>();
  isEnded = false;

  constructor() {
    this.ending.promise.catch(() => {});
  }

  /** Gives the reply, or fails with the cause of the task's end if that comes first. */
  wait<T>(reply: Promise<T>): Promise<T> {
    return Promise.race([this.ending.promise, reply]);
  }

  end(cause: unknown = STOPPED): void {
    this.isEnded = true;
    this.ending.reject(cause);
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
