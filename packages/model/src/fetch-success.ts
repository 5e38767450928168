import { ANSWERED, type Counter, type Counts, FAILED } from "./counters";

export const SUCCESS_TARGET = 0.95;

export function sumCounters(counts: Counts, counters: readonly Counter[]): number {
  return counters.reduce((sum, counter) => sum + (counts[counter] ?? 0), 0);
}

/** `share` is null when no request was sent. */
export function fetchSuccess(counts: Counts): { requests: number; share: number | null } {
  const requests = sumCounters(counts, [...ANSWERED, ...FAILED]);
  return { requests, share: requests === 0 ? null : sumCounters(counts, ANSWERED) / requests };
}
