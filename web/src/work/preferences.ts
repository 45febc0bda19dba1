// The page's language, and which of Judge, Maps and Class is shown. Each browser tab keeps its own through a reload, even
// with no storage, and a new one starts with the last that was chosen.
import { attempt } from "./attempt.ts";

const KEYS = { language: "fire-escape.1.tongue", tab: "fire-escape.1.tab" };

export function preference(name: keyof typeof KEYS): string {
  return String(history.state?.[name] ?? attempt(() => JSON.parse(localStorage.getItem(KEYS[name]) ?? "")) ?? "");
}

export function prefer(name: keyof typeof KEYS, value: string): void {
  history.replaceState({ ...history.state, [name]: value }, "");
  attempt(() => localStorage.setItem(KEYS[name], JSON.stringify(value)));
}
