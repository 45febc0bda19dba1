// Python, by Pyodide. Every run starts from one copy of the interpreter's memory, so none leaks into
// the next, and one that kills the interpreter costs nothing.
import { loadPyodide } from "pyodide";
// @ts-expect-error The file comes with no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import driver from "../../../../src/native/toolchain/leetcode/driver.py?text" with { type: "text" };
import { CHORE, Meter } from "../meter.ts";
import type { BrowserLimit, Outcome, Runtime } from "../protocol.ts";
import { Files } from "./files.ts";
import runner from "./runner.py?text" with { type: "text" };

/** The parts of Emscripten's module that are used here. */
interface Machine {
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(increment: number): number;
}

/** The interpreter looks for a signal very often, and only one look in so many reads the clock. */
const LOOKS_A_CHECK = 256;

export async function start(): Promise<Runtime> {
  const pyodide = await loadPyodide({ indexURL: import.meta.url, createPyodideModule });
  const machine = (pyodide as unknown as { _module: Machine })._module;
  let meter = new Meter(CHORE);
  const files = new Files(pyodide.FS, {
    stdout: (bytes) => meter.write(1, bytes),
    stderr: (bytes) => meter.write(2, bytes),
    judge: (bytes) => {
      const news: { exit: number } | { sleep: number } | BrowserLimit = JSON.parse(new TextDecoder().decode(bytes));
      if ("exit" in news) meter.exit(news.exit);
      else if ("sleep" in news) meter.sleep(news.sleep);
      else meter.stop(news);
    },
  });
  files.reset("", { "runner.py": runner });
  pyodide.runPython("import runner; runner.be_as_on_linux()");
  files.keepOpenStreams();

  let looks = 0;
  pyodide.setInterruptBuffer(new Int32Array(1));
  Object.defineProperty(machine, "Py_EmscriptenSignalBuffer", {
    get: () => void (++looks % LOOKS_A_CHECK || meter.checkClock()),
  });

  const stack = machine.stackSave();
  const used = (): number => machine._sbrk(0) >>> 0;
  const snapshot = (): Uint8Array => machine.HEAPU8.slice(0, used());
  const fresh = snapshot();

  function call(code: string, memory: Uint8Array, sources: Record<string, string>, job = CHORE): Outcome {
    machine.HEAPU8.set(memory);
    machine.stackRestore(stack);
    meter = new Meter(job);
    meter.guard(machine.memory);
    files.reset(job.input, { ...Object.fromEntries(meter.inputPaths.map((path) => [path, job.input])), ...sources });
    // It returns -1 for an error that the runner could not report itself.
    return meter.measure(() => meter.exit(-machine._PyRun_SimpleString(machine.stringToNewUTF8(code))), used);
  }

  return {
    async build({ name, text, hasDriver }) {
      const sources = { [name]: text, "driver.py": driver };
      const { end, stderr } = call(`runner.build("${hasDriver ? "driver.py" : name}")`, fresh, sources);
      if (end !== "Success") return stderr;
      const built = snapshot();
      return async (job) => call("runner.run()", built, sources, job);
    },
  };
}
