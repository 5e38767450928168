import { setTimeout as sleep } from "node:timers/promises";

/** Runs `step` now and then after each pause, never twice at once, until `signal` aborts. */
export async function repeat(pauseMs: number, signal: AbortSignal, step: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    await step();
    await sleep(pauseMs, undefined, { signal }).catch(() => {});
  }
}
