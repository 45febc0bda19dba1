// In Node, a promise that fails with no handler ends the program with its error.
import type { Callback } from "./host.ts";

const { then } = Promise.prototype;
const handled = new WeakSet<object>();
const failures: { promise: object; error: unknown }[] = [];

export function watch<T>(promise: Promise<T>): Promise<T> {
  then.call(promise, undefined, (error) => failures.push({ promise, error }));
  // `await` calls `then` only on a promise that does not look like the engine's own.
  return Object.defineProperty(promise, "constructor", { value: undefined });
}

export function watchEveryPromise(): void {
  Reflect.set(Promise.prototype, "then", function (this: Promise<unknown>, done?: Callback, failed?: Callback) {
    handled.add(this);
    return watch(then.call(this, done, failed));
  });
  globalThis.Promise = new Proxy(Promise, {
    construct: (plain, values, wanted) => watch(Reflect.construct(plain, values, wanted)),
  });
}

export function throwUnhandled(): void {
  const failure = failures.splice(0).find(({ promise }) => !handled.has(promise));
  if (failure) throw failure.error;
}
