import { EventEmitter, on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { readFingerprint } from "@crawldeck/db/activity/fingerprint";
import type { Db } from "@crawldeck/db/connect";

/** Tells every open dashboard to read its data again. */
export interface Beat {
  isDatabaseUp: boolean;
}

export interface Pulse {
  beats(signal?: AbortSignal): AsyncGenerator<Beat>;
  /** Runs `read` once until the next beat, however many dashboards ask. */
  share<T>(key: string, read: () => Promise<T>): Promise<T>;
  /** After a change, nothing that was read before it may be handed out. */
  forget(): void;
}

const POLL_MS = 500;
const QUIET_BEAT_MS = 3000;
const DEADLINE_MS = 8000;

/** One poll serves all dashboards, and none runs while no dashboard is open. */
export function createPulse(db: Db): Pulse {
  const emitter = new EventEmitter<{ beat: [Beat] }>().setMaxListeners(0);
  const reads = new Map<string, Promise<unknown>>();
  let isPolling = false;
  let reading: Promise<string | null> | null = null;

  async function poll() {
    isPolling = true;
    let last: { fingerprint?: string | null; atMs: number } = { atMs: 0 };
    while (emitter.listenerCount("beat") > 0) {
      // A database that hangs is as gone as one that refuses, and is not sent a second query meanwhile.
      reading ??= readFingerprint(db)
        .catch(() => null)
        .finally(() => {
          reading = null;
        });
      const fingerprint = await Promise.race([reading, sleep(DEADLINE_MS, null, { ref: false })]);
      if (fingerprint !== last.fingerprint || Date.now() - last.atMs >= QUIET_BEAT_MS) {
        last = { fingerprint, atMs: Date.now() };
        reads.clear();
        emitter.emit("beat", { isDatabaseUp: fingerprint !== null });
      }
      await sleep(POLL_MS, null, { ref: false });
    }
    reads.clear();
    isPolling = false;
  }

  return {
    async *beats(signal) {
      const beats = on(emitter, "beat", { signal });
      if (!isPolling) void poll();
      try {
        for await (const [beat] of beats) yield beat as Beat;
      } catch (error) {
        if (!signal?.aborted) throw error;
      }
    },
    share<T>(key: string, read: () => Promise<T>) {
      if (!isPolling) return read();
      if (!reads.has(key)) reads.set(key, read());
      return reads.get(key) as Promise<T>;
    },
    forget: () => reads.clear(),
  };
}
