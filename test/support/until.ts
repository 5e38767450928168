import { setTimeout as sleep } from "node:timers/promises";

/** Waits until `check` gives something truthy, and returns that. The limit only keeps a broken run from hanging. */
export async function until(what, check, limitMs = 90_000) {
  for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(100)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting until ${what}`);
}
