// It follows the solution, which may call it at once. So it needs nothing to have run before it.
/**
 * @template T
 * @param {number} number
 * @param {T} value
 * @returns {T}
 */
function fire_escape_probe(number, value) {
  const { Date, Object, process } = globalThis;
  /** @type {{counts: number[], total: number, sampled: number}} */
  const state = (fire_escape_probe.state ??= { counts: [], total: 0, sampled: Date.now() });
  const now = Date.now();
  if (now - state.sampled > 5) {
    process.stderr.write(`\x02${number} ${now - state.sampled}\n`);
    state.sampled = now;
  }
  if ((state.counts[number] ??= 0) === 2000 || state.total === 40000) return value;
  state.counts[number]++;
  state.total++;

  /** @type {(value: unknown, depth: number) => string[]} */
  const words = (value, depth) => {
    if (typeof value === "number" || typeof value === "boolean") return [`${value}`];
    if (typeof value === "string") return value.length === 1 ? [`'${value}'`] : (value.slice(0, 40).match(/-?\d+/g) ?? []);
    if (typeof value !== "object" || value === null || depth === 2) return [];
    if ("length" in value && Number(value.length) > 6) return [];
    return Object.values(value).flatMap((item) => words(item, depth + 1));
  };
  process.stderr.write(`\x01${number} ${words(value, 0).join(" ")}\n`);
  return value;
}
