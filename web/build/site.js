// Bundles the app into `dist`. Every file's name but the pages' and the service worker's holds its hash.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { initSync, teaching } from "../core/bound/learn.js";
import { appLicences } from "./licences.js";
import { NODE_NAMES } from "./node-names.js";

/** What each runtime asks for once it runs. */
const RUNTIME_FILES = {
  python: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `pyodide/${name}`),
  javascript: ["@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm"],
  clang: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"].map(
    (name) => `@yowasp/clang/gen/${name}`,
  ),
};

/** A runtime's script is the address of its worker, in base 64, and Chromium takes no address of over 2 MiB. */
const MOST_SCRIPT_BYTES = 1_500_000;

/** @type {Set<string>} */
const sources = new Set();

/** @type {(entry: string, values: object, options?: import("esbuild").BuildOptions) => Promise<import("esbuild").OutputFile[]>} */
async function bundle(entry, values, options = {}) {
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    entryNames: "[name]-[hash]",
    outdir: "dist",
    loader: { ".wasm": "file" },
    define,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: "es2022",
    legalComments: "none",
    ...options,
    write: false,
    metafile: true,
  });
  Object.keys(metafile.inputs).forEach((path) => sources.add(path));
  return outputFiles;
}

/** @type {(files: import("esbuild").OutputFile[]) => string[]} Gives their names. */
const write = (files) => files.map(({ path, contents }) => (writeFileSync(path, contents), basename(path)));
/** @type {(names: string[], extension: string) => string} */
const named = (names, extension) => names.filter((name) => name.endsWith(extension))[0];

/** @typedef {Record<string, Uint8Array>} Contents */

const [node] = await bundle("src/runtimes/javascript/node/index.ts", {}, { format: "iife" });

/** @type {(name: string, paths: string[]) => Promise<Contents>} */
async function runtime(name, paths) {
  const values = { "import.meta.url": "https://sandbox.invalid/", NODE_SCRIPT: node.text, NODE_NAMES };
  const [script] = await bundle("src/runtimes/serve.ts", values, {
    alias: { runtime: `./src/runtimes/${name}/index.ts` },
    external: ["node:*", "fs/*", "ws"],
  });
  if (script.contents.length > MOST_SCRIPT_BYTES) throw new Error(`the script of ${name} is too long for a worker`);
  return {
    "runtime.js": script.contents,
    ...Object.fromEntries(paths.map((path) => [basename(path), readFileSync(`node_modules/${path}`)])),
  };
}

/** @type {(name: string, contents: Contents) => {files: Record<string, string>, bytes: number}} */
function packDownload(name, contents) {
  /** @type {Record<string, string>} */
  const files = {};
  let bytes = 0;
  for (const [file, content] of Object.entries(contents)) {
    const packed = gzipSync(content);
    // A host would unpack a file that was called `.gz`.
    files[file] = `${name}/${parse(file).name}-${createHash("sha256").update(content).digest("hex").slice(0, 8)}.bin`;
    mkdirSync(`dist/${name}`, { recursive: true });
    writeFileSync(`dist/${files[file]}`, packed);
    bytes += packed.length;
  }
  return { files, bytes };
}

/** @type {(name: string, source: string, bundles: Record<string, string>) => void} `bundles` are by the names in the source. */
function writePage(name, source, bundles) {
  const page = Object.entries(bundles).reduce(
    (text, [own, bundle]) => text.replace(own, bundle),
    readFileSync(source, "utf8"),
  );
  writeFileSync(`dist/${name}`, page);
}

rmSync("dist", { recursive: true, force: true });
/** @type {Record<string, object>} */
const DOWNLOADS = { judge: packDownload("judge", { "judge.wasm": readFileSync("core/bound/judge_bg.wasm") }) };
for (const [name, paths] of Object.entries(RUNTIME_FILES))
  DOWNLOADS[name] = packDownload(name, await runtime(name, paths));
const core = write(await bundle("src/core/worker.ts", {}));
const [JUDGE_WORKER] = write(await bundle("src/core/judge-worker.ts", { DOWNLOADS }));
initSync({ module: readFileSync("core/bound/learn_bg.wasm") });
writeFileSync("core/bound/teaching.json", `{"en": ${teaching("en")}, "ko": ${teaching("ko")}}`);
const values = { DOWNLOADS, CORE_WORKER: named(core, ".js"), JUDGE_WORKER };
const page = write(await bundle("src/main.ts", values, { splitting: true }));
const [main, LEARN_TAB] = [/^main.*js$/, /^learn/].map((pattern) => page.filter((name) => pattern.test(name))[0]);
const [tooOld] = write(await bundle("src/too-old.js", {}, { format: "iife", target: "es5" }));
const style = named(page, ".css");
writePage("index.html", "src/index.html", { "too-old.js": tooOld, "main.ts": main, "style.css": style });
const command = write(await bundle("src/command/command.ts", {}));
writePage("command.html", "src/command/index.html", {
  "command.ts": named(command, ".js"),
  "style.css": named(command, ".css"),
});
const SHELL = [...page, ...core, JUDGE_WORKER, tooOld].filter((name) => name !== LEARN_TAB);
write(await bundle("src/service-worker.ts", { SHELL, LEARN_TAB }, { entryNames: "[name]", format: "iife" }));
writeFileSync("dist/licences.txt", `\uFEFF${appLicences([...sources])}`);
