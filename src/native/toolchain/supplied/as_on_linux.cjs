// Solutions ask which system they are on, and on Linux read standard input by its path.
const fs = require("fs");

Object.defineProperty(process, "platform", { value: "linux" });
// Some tell BOJ from their own computer by the flag that it runs them with.
process.execArgv.push("--stack-size=65536");

const { readFileSync, createReadStream } = fs;
const STDIN = "/dev/stdin";
Object.assign(fs, {
  readFileSync: (/** @type {string} */ path, /** @type {BufferEncoding} */ encoding) =>
    readFileSync(path === STDIN ? 0 : path, encoding),
  createReadStream: (/** @type {string} */ path, /** @type {BufferEncoding} */ encoding) =>
    path === STDIN ? process.stdin : createReadStream(path, encoding),
});
require("module").syncBuiltinESMExports();
