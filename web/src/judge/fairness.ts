// Keeps the device's troubles out of the verdict. The judge's seconds are those of a usual computer.
import type { Run } from "../runtimes/protocol.ts";

const PULSE_MILLISECONDS = 250;
/** A page that misses so many pulses was asleep, or starved. */
const PULSES_MISSED = 4;
/** The limits leave this much room anyway. */
const MUCH_SLOWER = 2;

function untilVisible(): Promise<unknown> {
  return new Promise((done) =>
    document.hidden ? document.addEventListener("visibilitychange", done, { once: true }) : done(null),
  );
}

/** Whether the page was hidden or asleep at any time during `work`. */
async function watching<T>(work: () => Promise<T>): Promise<[T, boolean]> {
  let [last, wasAway] = [Date.now(), document.hidden];
  const pulse = (): void => {
    wasAway ||= document.hidden || Date.now() - last > PULSES_MISSED * PULSE_MILLISECONDS;
    last = Date.now();
  };
  const timer = setInterval(pulse, PULSE_MILLISECONDS);
  const result = await work().finally(() => clearInterval(timer));
  pulse();
  return [result, wasAway];
}

/** A time-out counts only if the page was in sight throughout, and the device is not much slower than was thought. */
export async function fairRunner(run: Run, measureSlowness: () => Promise<number>): Promise<Run> {
  let slowness = await measureSlowness();
  return async (job) => {
    for (;;) {
      const [outcome, wasAway] = await watching(() => run({ ...job, seconds: job.seconds * slowness }));
      const fair = { ...outcome, seconds: outcome.seconds / slowness };
      if (outcome.end !== "OutOfTime") return fair;
      await untilVisible();
      const now = await measureSlowness();
      if (now > slowness * MUCH_SLOWER) slowness = now;
      else if (!wasAway) return fair;
    }
  };
}
