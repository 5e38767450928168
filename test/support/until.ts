import { setTimeout as sleep } from "node:timers/promises";

/** Waits until `check` gives something truthy, and returns that. The limit only keeps a broken run from hanging. */
export async function until(what, check, limitMs = 90_000) {
  const startedAt = Date.now();
  while (Date.now() < startedAt + limitMs) {
    const value = await check();
    if (value) return value;
    // A long wait looks less often, and leaves the cores to what it is waiting for.
    await sleep(Math.min(500, 100 + (Date.now() - startedAt) / 10));
  }
  throw new Error(`Gave up waiting until ${what}`);
}
