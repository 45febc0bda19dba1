// The core's quick answers, in a worker so that the page never waits for them.
import { expose } from "comlink";
import load, { answer, decode } from "../../core/bound/core.js";
import wasm from "../../core/bound/core_bg.wasm";

const loading = load({ module_or_path: new URL(String(wasm), import.meta.url) });

const service = {
  answer: (language: string, question: string) => loading.then(() => answer(language, question)),
  decode: (bytes: Uint8Array) => loading.then(() => decode(bytes)),
};
export type Service = typeof service;
expose(service);
