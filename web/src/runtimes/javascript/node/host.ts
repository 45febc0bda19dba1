// The way out of QuickJS, and what stands in for the parts of Node that are not supplied.
import type { Host } from "../host.ts";

export const host: Host = Reflect.get(globalThis, "host");
Reflect.deleteProperty(globalThis, "host");

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- A program may pass any function.
export type Callback = (...values: any[]) => unknown;

/** Editors add imports that nothing uses, so it ends the judging only when it is used. */
export function lacking(name: string): object {
  const use = () => host.lack(name, new Error().stack ?? "");
  return new Proxy(function () {}, { apply: use, construct: use, get: use });
}

/** Any other part that Node's `owner` has is lacking. A part that it has not is undefined, as a typo is in Node. */
export function only<Parts extends object>(owner: string, parts: Parts): Parts {
  const isLacking = (key: string | symbol): key is string =>
    typeof key === "string" && !(key in parts) && key !== "then" && host.nodeHas(owner, key);
  return new Proxy(parts, { get: (_, key) => (isLacking(key) ? lacking(`${owner}.${key}`) : Reflect.get(parts, key)) });
}
