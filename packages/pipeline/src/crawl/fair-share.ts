import { readLoad } from "@crawldeck/db/workers/read-load";
import type { JobKind } from "../job-kind";

const READ_EVERY_MS = 2000;
/** The workers with room may be dead, or cut off from the broker. */
const LEFT_TO_OTHERS_MS = 3000;

/**
 * The broker gives a job to whoever asks first, so one worker could take every domain. With this, a worker that has
 * its share of the turns, by slots, leaves further ones to the others.
 */
export function withFairShare(turns: JobKind): JobKind {
  let share = Number.POSITIVE_INFINITY;
  let readAtMs = 0;
  const declinedAtMs = new Map<number, number>();
  return {
    ...turns,
    async findDue(services) {
      const due = await turns.findDue(services);
      const stillDue = new Set(due);
      for (const id of declinedAtMs.keys()) if (!stillDue.has(id)) declinedAtMs.delete(id);
      if (due.length > 0 || Date.now() - readAtMs >= READ_EVERY_MS) {
        readAtMs = Date.now();
        const load = await readLoad(services.db);
        const fair = Math.ceil(((load.turns + due.length) * turns.concurrency) / load.slots);
        share = load.workers > 1 ? Math.max(1, fair) : Number.POSITIVE_INFINITY;
      }
      return due;
    },
    declines(id, running) {
      if (running < share) return false;
      const sinceMs = declinedAtMs.get(id) ?? Date.now();
      declinedAtMs.set(id, sinceMs);
      return Date.now() - sinceMs < LEFT_TO_OTHERS_MS;
    },
  };
}
