/** What the loop below takes on the slowest computer that the time limits are made for. */
const USUAL_MILLISECONDS = 15;

function milliseconds(): number {
  const started = performance.now();
  let state = 1;
  for (let round = 0; round < 5e6 || state === 0; round++) state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
  return performance.now() - started;
}

/** How many times slower than that this device is just now, other work included. */
export function slowness(): number {
  const times = Array.from({ length: 7 }, milliseconds).sort((one, other) => one - other);
  return Math.max(1, times[3] / USUAL_MILLISECONDS);
}
