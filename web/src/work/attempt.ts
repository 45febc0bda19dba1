/** Gives nothing if `act` throws. A browser may refuse all storage, and what is in it may be damaged. */
export function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
