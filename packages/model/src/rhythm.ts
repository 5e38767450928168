// When a sender's pages usually come, and so when they are overdue.
import { DAY_MS, HOUR_MS } from "./day";
import type { Rhythm, Spells } from "./supply";

/** A shorter pause is part of a run. */
const PAUSE_MS = HOUR_MS / 2;
const MOST_SPELLS = 400;
const MEMORY_MS = 70 * DAY_MS;
/** It takes this many pauses to call the longest of them an outage. */
const LEAST_PAUSES = 4;
const PATIENCE = 1.5;
/** Pages that were this old when they came are an archive, and say nothing of today's runs. */
const ARCHIVE_AGE_MS = 14 * DAY_MS;

export const NO_RHYTHM: Rhythm = { fetched: [], received: [] };

function withTimes(spells: Spells, timesMs: readonly number[]): Spells {
  const merged: Spells = [];
  const all = [...spells, ...timesMs.map((ms) => [ms, ms] as const)].sort(([one], [other]) => one - other);
  for (const [fromMs, toMs] of all) {
    const last = merged.at(-1);
    if (last && fromMs - last[1] < PAUSE_MS) last[1] = Math.max(last[1], toMs);
    else merged.push([fromMs, toMs]);
  }
  const sinceMs = (merged.at(-1)?.[1] ?? 0) - MEMORY_MS;
  return merged.filter(([, toMs]) => toMs >= sinceMs).slice(-MOST_SPELLS);
}

export function withArrivals({ fetched, received }: Rhythm, fetchedMs: readonly number[], nowMs: number): Rhythm {
  return { fetched: withTimes(fetched, fetchedMs), received: withTimes(received, [nowMs]) };
}

/** The longest pause that is no accident. A weekend's comes every week, and an outage once. */
function usualPauseMs(spells: Spells): number {
  const pauses = spells.slice(1).map(([fromMs], at) => fromMs - (spells[at]?.[1] ?? fromMs));
  return pauses.sort((one, other) => other - one)[pauses.length >= LEAST_PAUSES ? 1 : 0] ?? 0;
}

/** When pages last came, and by when more should have. Until two periods show the rhythm, one run in a period is assumed. */
export function expectationOf({ fetched, received }: Rhythm, periodMs: number) {
  const [firstMs = 0, newestMs = 0] = [fetched[0]?.[0], fetched.at(-1)?.[1]];
  const leastMs = newestMs - firstMs < 2 * periodMs ? periodMs : Math.min(periodMs, HOUR_MS);
  const allowedMs = PATIENCE * Math.max(leastMs, usualPauseMs(fetched), usualPauseMs(received));
  const receivedMs = received.at(-1)?.[1] ?? 0;
  const sinceMs = receivedMs - newestMs > ARCHIVE_AGE_MS ? receivedMs : newestMs;
  return { newestMs, receivedMs, allowedMs, dueMs: sinceMs + allowedMs };
}
