// Listeners and timers. Time passes only by jumping to the next timer.
import { type Callback, host } from "./host.ts";

export class Emitter {
  private handlers: { name: string; act: Callback; isOnce: boolean }[] = [];

  on(name: string, act: Callback, isOnce = false): this {
    this.handlers.push({ name, act, isOnce });
    return this;
  }

  addListener(name: string, act: Callback): this {
    return this.on(name, act);
  }

  once(name: string, act: Callback): this {
    return this.on(name, act, true);
  }

  off(name: string, act: Callback): this {
    this.handlers = this.handlers.filter((handler) => handler.name !== name || handler.act !== act);
    return this;
  }

  removeListener(name: string, act: Callback): this {
    return this.off(name, act);
  }

  /** Says whether anything listened. */
  emit(name: string, ...values: unknown[]): boolean {
    const called = this.handlers.filter((handler) => handler.name === name);
    this.handlers = this.handlers.filter((handler) => handler.name !== name || !handler.isOnce);
    called.forEach(({ act }) => act.apply(this, values));
    return called.length > 0;
  }
}

export function once(emitter: Emitter, name: string): Promise<unknown[]> {
  return new Promise((done) => emitter.once(name, (...values) => done(values)));
}

/** The values of the events called `name`, from now until one called `last`. */
export function valuesOf(emitter: Emitter, name: string, last: string): AsyncGenerator<unknown> {
  const values: unknown[] = [];
  let [isOver, wake] = [false, (): void => {}];
  emitter.on(name, (value) => (values.push(value), wake()));
  emitter.on(last, () => ((isOver = true), wake()));
  return (async function* () {
    while (values.length > 0 || !isOver) {
      if (values.length === 0) await new Promise<void>((done) => (wake = done));
      yield* values.splice(0);
    }
  })();
}

interface Timer {
  due: number;
  act(): void;
}

/** The soonest first. */
let timers: Timer[] = [];
let now = 0;

export function setTimeout(act: Callback, milliseconds = 0, ...values: unknown[]): Timer {
  const timer = { due: now + milliseconds, act: () => act(...values) };
  timers.splice(timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
  return timer;
}

export function clearTimeout(timer: Timer): void {
  timers = timers.filter((other) => other !== timer);
}

/** Says whether there was one. */
export function fireNextTimer(): boolean {
  const timer = timers.shift();
  if (!timer) return false;
  host.sleep((timer.due - now) / 1000);
  now = timer.due;
  timer.act();
  return true;
}
