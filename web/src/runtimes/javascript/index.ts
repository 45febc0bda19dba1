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
import { CHORE, Meter } from "../meter.ts";
import type { Job, Outcome, Program, Runtime } from "../protocol.ts";
import node from "./node.js?text" with { type: "text" };

const ES_MODULE = /^\s*import\s[^(]*?["']|^export\s/m;

export async function start(): Promise<Runtime> {
  const wasmModule = await WebAssembly.compileStreaming(fetch("emscripten-module.wasm"));
  const compiled = newVariant(variant as unknown as QuickJSSyncVariant, { wasmModule });

  /** Each has an engine of its own, which is dropped whole. */
  async function run(program: Program, job: Job, compileOnly: boolean): Promise<Outcome> {
    const engine = await newQuickJSWASMModuleFromVariant(compiled);
    const [context, memory, meter] = [engine.newContext(), engine.getWasmMemory(), new Meter(job)];
    meter.guard(memory);
    return meter.measure(
      () => new Run(context, meter).start(program, compileOnly),
      () => memory.buffer.byteLength,
    );
  }

  return {
    async build(program) {
      const { end, stderr } = await run(program, CHORE, true);
      return end === "Success" ? (job) => run(program, job, false) : stderr;
    },
  };
}

class Run {
  constructor(
    private readonly context: QuickJSContext,
    private readonly meter: Meter,
  ) {}

  start({ name, text, hasDriver }: Program, compileOnly: boolean): void {
    const { context, meter } = this;
    // To QuickJS, what the meter throws is an error that a program can catch. An interrupt is not.
    context.runtime.setInterruptHandler(() => {
      try {
        return void meter.checkClock();
      } catch {
        return true;
      }
    });
    const nextEvent = this.supplyNode();
    if (hasDriver && !compileOnly) this.evaluate(`(() => {${driver}\n})()`, "driver.cjs");
    const type = ES_MODULE.test(text) ? "module" : "global";
    const body =
      text.replace(/^#!/, "//") +
      (hasDriver
        ? "\n;answerAsLeetCode((grid) => typeof maximumMinutes === 'function' ? maximumMinutes(grid) : new Solution().maximumMinutes(grid));"
        : "");
    const result = this.evaluate(type === "module" ? body : `(function () {${body}\n}).call(exports)`, name, {
      type,
      compileOnly,
    });
    if (compileOnly) return;
    do this.checked(context.runtime.executePendingJobs());
    while (context.dump(this.checked(context.callFunction(nextEvent, context.undefined))));
    const state = context.getPromiseState(result);
    if (state.type === "rejected") this.fail(state.error);
    this.evaluate("process.exit()", "node.js");
  }

  /** Gives the function that fires the next event, and says whether there was one. */
  private supplyNode(): QuickJSHandle {
    const { context, meter } = this;
    const host = context.newObject();
    const functions: Record<string, (...values: never[]) => void> = {
      write: (descriptor: number, text: string) => meter.write(descriptor, text),
      exit: (status: number) => meter.exit(status),
      sleep: (seconds: number) => meter.sleep(seconds),
      lack: (name: string) => meter.stop({ limit: "feature", name }),
    };
    for (const [name, act] of Object.entries(functions)) {
      context.setProp(
        host,
        name,
        context.newFunction(name, (...values) => act(...(values.map((value) => context.dump(value)) as never[]))),
      );
    }
    context.setProp(host, "input", context.newString(meter.job.input));
    context.setProp(host, "inputPaths", context.newString(meter.inputPaths.join("\n")));
    context.setProp(context.global, "host", host);
    context.runtime.setModuleLoader((name) => {
      const module = `require(${JSON.stringify(name)})`;
      return `export default ${module}; export const { ${context.dump(this.evaluate(`Object.keys(${module}).join()`, "node.js"))} } = ${module};`;
    });
    return this.evaluate(`(() => {${node}\nreturn nextEvent; })()`, "node.js");
  }

  private evaluate(
    code: string,
    name: string,
    options: { type: "global" | "module"; compileOnly?: boolean } = { type: "global" },
  ): QuickJSHandle {
    return this.checked(this.context.evalCode(code, name, options));
  }

  private checked<T>(result: { value: T; error?: undefined } | { error: QuickJSHandle }): T {
    return result.error ? this.fail(result.error) : result.value;
  }

  private fail(thrown: QuickJSHandle): never {
    const error = this.context.dump(thrown);
    if (error?.message === "stack overflow") this.meter.stop({ limit: "stack" });
    this.meter.write(
      2,
      error?.stack === undefined ? `Uncaught ${error}\n` : `${error.name}: ${error.message}\n${error.stack}`,
    );
    this.meter.exit(1);
  }
}
