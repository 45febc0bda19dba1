// JavaScript, by QuickJS. The browser's own engine can be neither interrupted nor held to a memory limit.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import driver from "../../../../src/native/toolchain/leetcode/driver.cjs?text" with { type: "text" };
import { Meter } from "../meter.ts";
import { lineIn, type Program, type Runtime } from "../protocol.ts";
import { type HostCalls, NEXT_EVENT } from "./host.ts";
import { prepare, type Source } from "./source.ts";

const CALL_FROM_LEETCODE =
  "\n;answerAsLeetCode((grid) => typeof maximumMinutes === 'function' ? maximumMinutes(grid) : new Solution().maximumMinutes(grid));";

export async function start(): Promise<Runtime> {
  const wasmModule = await WebAssembly.compileStreaming(fetch("emscripten-module.wasm"));
  const compiled = newVariant(variant as unknown as QuickJSSyncVariant, { wasmModule });
  return {
    async build(program) {
      const { name, text, hasDriver } = program;
      let source = prepare(name, text);
      if (typeof source !== "string" && hasDriver) source = prepare(name, text + CALL_FROM_LEETCODE);
      if (typeof source === "string") return source;
      // Each run has an engine of its own, which is dropped whole.
      return async (job) => {
        const engine = await newQuickJSWASMModuleFromVariant(compiled);
        const [context, memory, meter] = [engine.newContext(), engine.getWasmMemory(), new Meter(job)];
        meter.guard(memory);
        return meter.measure(
          () => new Run(context, meter, program).start(source),
          () => memory.buffer.byteLength,
        );
      };
    },
  };
}

class Run {
  constructor(
    private readonly context: QuickJSContext,
    private readonly meter: Meter,
    private readonly program: Program,
  ) {}

  start({ text, type }: Source): void {
    const { context, meter, program } = this;
    // To QuickJS, what the meter throws is an error that a program can catch. An interrupt is not.
    context.runtime.setInterruptHandler(() => {
      try {
        return void meter.checkClock();
      } catch {
        return true;
      }
    });
    this.supplyNode();
    if (program.hasDriver) this.evaluate(`(() => {${driver}\n})()`, "driver.cjs");
    const result = this.checked(context.evalCode(text, program.name, { type }));
    const nextEvent = context.getProp(context.global, NEXT_EVENT);
    do this.checked(context.runtime.executePendingJobs());
    while (context.dump(this.checked(context.callFunction(nextEvent, context.undefined))));
    const state = context.getPromiseState(result);
    if (state.type === "rejected") this.fail(state.error);
    this.evaluate("process.exit()");
  }

  private supplyNode(): void {
    const { context, meter } = this;
    const calls: HostCalls = {
      write: (descriptor, text) => meter.write(descriptor, text),
      exit: (status) => meter.exit(status),
      sleep: (seconds) => meter.sleep(seconds),
      nodeHas: (owner, name) => NODE_NAMES[owner].includes(name),
      lack: (name, stack) => this.lack(name, stack),
    };
    const host = context.newObject();
    for (const [name, call] of Object.entries(calls)) {
      const act = (...values: QuickJSHandle[]) =>
        call(...values.map((value) => context.dump(value))) ? context.true : context.false;
      context.setProp(host, name, context.newFunction(name, act));
    }
    context.setProp(host, "input", context.newString(meter.job.input));
    context.setProp(host, "inputPaths", context.newString(meter.inputPaths.join("\n")));
    context.setProp(host, "nodeGlobals", context.newString(NODE_NAMES.global.join("\n")));
    context.setProp(host, "nodeBufferMethods", context.newString(NODE_NAMES.bufferMethods.join("\n")));
    context.setProp(context.global, "host", host);
    context.runtime.setModuleLoader((name) => {
      const parts = NODE_NAMES[name.replace("node:", "")] ?? [];
      const exports = parts.map((part) => `const $${part} = whole.${part}; export { $${part} as ${part} };`);
      return `const whole = require(${JSON.stringify(name)}); export default whole; ${exports.join(" ")}`;
    });
    this.evaluate(NODE_SCRIPT);
  }

  private evaluate(code: string, name = "node"): QuickJSHandle {
    return this.checked(this.context.evalCode(code, name, { type: "global" }));
  }

  private checked<T>(result: { value: T; error?: undefined } | { error: QuickJSHandle }): T {
    return result.error ? this.fail(result.error) : result.value;
  }

  private lack(name: string, stack: string): never {
    this.meter.stop({ limit: "feature", name, line: lineIn(stack, this.program) });
  }

  private fail(thrown: QuickJSHandle): never {
    const error = this.context.dump(thrown);
    if (error?.message === "stack overflow") this.meter.stop({ limit: "stack" });
    if (/^too many arguments/.test(error?.message)) this.lack("> 65,534 arguments", error.stack);
    this.meter.write(
      2,
      error?.stack === undefined ? `Uncaught ${error}\n` : `${error.name}: ${error.message}\n${error.stack}`,
    );
    this.meter.exit(1);
  }
}
