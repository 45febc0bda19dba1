// What the Node that makes this build has. By it, the JavaScript runtime tells what it lacks from a typo.
import { builtinModules, createRequire } from "node:module";
import { Socket } from "node:net";
import { Interface } from "node:readline";

const require = createRequire(import.meta.url);
/** The others are not for programs, or warn when they are loaded. */
const MODULES = builtinModules.filter((name) => !/^(_|node:|sys|punycode|wasi|trace_events)/.test(name));

/** @type {(owner: object | null) => string[]} With those that it inherits. */
function namesOf(owner) {
  if (owner === null || owner === Object.prototype || owner === Function.prototype) return [];
  const own = Object.getOwnPropertyNames(owner).filter((name) => /^[A-Za-z]\w*$/.test(name));
  return [...new Set([...own, ...namesOf(Object.getPrototypeOf(owner))])];
}

const owners = {
  ...Object.fromEntries(MODULES.map((name) => [name, require(name)])),
  global: globalThis,
  Buffer,
  performance,
  stream: Socket.prototype,
  Interface: Interface.prototype,
};

/** By the name of their owner. Under `require` are the modules. */
export const NODE_NAMES = {
  ...Object.fromEntries(Object.entries(owners).map(([name, owner]) => [name, namesOf(owner)])),
  bufferMethods: Object.keys(Buffer.prototype),
  require: MODULES,
};
