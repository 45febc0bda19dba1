// What the script in `node/`, which runs inside QuickJS, asks of the runtime outside it.

export interface HostCalls {
  write(descriptor: number, text: string): void;
  exit(status: number): never;
  sleep(seconds: number): void;
  /** Whether Node has a thing of this name. It is a part of the `owner`, such as `fs` or `global`. */
  nodeHas(owner: string, name: string): boolean;
  /** Ends the judging, as the program uses something of Node's that is not here. `stack` tells where. */
  lack(name: string, stack: string): never;
}

export interface Host extends HostCalls {
  input: string;
  /** Each of these lists has one entry a line. */
  inputPaths: string;
  nodeGlobals: string;
  nodeBufferMethods: string;
}

/** What the script gives back. It fires the next event, and says whether there was one. */
export const NEXT_EVENT = "__nextEvent";
/** The rewritten program hands it the promise of each `async` function. */
export const WATCH = "__watch";
/** Each of these methods has a twin, with this after its name, that takes its arguments as one array. */
export const SPREAD = "__spread";
export const SPREAD_METHODS = ["push", "max", "min"];
