// It follows the solution, which calls it first. So it sets itself up at the first call, and it takes
// nothing from the solution's scope, where any name may have a new meaning.

/** @type {{counts: number[], total: number, sampled: number} | undefined} */
var fire_escape_state;

/**
 * @template T
 * @param {number} probe
 * @param {T} value
 */
// eslint-disable-next-line no-unused-vars
function fire_escape_probe(probe, value) {
  const { Date, Object, process } = globalThis;
  const now = Date.now();
  const state = (fire_escape_state ??= { counts: [], total: 0, sampled: now });
  if (now - state.sampled > 5) {
    process.stderr.write(`\x02${probe} ${now - state.sampled}\n`);
    state.sampled = now;
  }
  if ((state.counts[probe] ??= 0) === 2000 || state.total === 40000) return value;
  state.counts[probe]++;
  state.total++;

  /** @type {(value: unknown, depth: number) => string[]} */
  const words = (value, depth) => {
    if (typeof value === "number" || typeof value === "boolean") return [`${value}`];
    if (typeof value === "string" && value.length === 1) return [`'${JSON.stringify(value).slice(1, -1)}'`];
    if (typeof value === "string") return value.slice(0, 40).match(/-?\d+/g) ?? [];
    if (value === null || value === undefined) return depth === 0 ? [`${value}`] : [];
    if (typeof value !== "object" || depth === 2 || ("length" in value && Number(value.length) > 6)) return [];
    return Object.values(value).flatMap((item) => words(item, depth + 1));
  };
  process.stderr.write(`\x01${probe} ${words(value, 0).join(" ")}\n`);
  return value;
}
