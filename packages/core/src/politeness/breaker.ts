import type { Breaker } from "@crawldeck/model/breaker";

const STREAK = 5;
const WINDOW = 20;
const WINDOW_MINIMUM = 10;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 900_000;
const WAIT_JITTER = 0.2;
const FIRST_SHARE = 1 / 8;
const STEP_SUCCESSES = 10;
const STEP_MS = 2000;

export function afterSuccess(breaker: Breaker, nowMs: number): Breaker {
  switch (breaker.state) {
    case "open":
      return breaker;
    case "closed":
      return { ...breaker, recent: remember(breaker.recent, false) };
    case "half-open":
      return { state: "ramping", trips: breaker.trips, share: FIRST_SHARE, successes: 0, sinceMs: nowMs, recent: [] };
    case "ramping": {
      const next = { ...breaker, successes: breaker.successes + 1, recent: remember(breaker.recent, false) };
      if (next.successes < STEP_SUCCESSES || nowMs - next.sinceMs < STEP_MS) return next;
      const share = next.share * 2;
      return share >= 1 ? { state: "closed", recent: next.recent } : { ...next, share, successes: 0, sinceMs: nowMs };
    }
  }
}

export function afterFailure(breaker: Breaker, message: string, nowMs: number, random: () => number): Breaker {
  if (breaker.state === "open") return breaker;
  if (breaker.state === "half-open") return open(breaker.trips + 1, `the probe failed: ${message}`, nowMs, random);

  const recent = remember(breaker.recent, true);
  const reason = tripReason(recent);
  if (reason === null) return { ...breaker, recent };
  return open(breaker.state === "ramping" ? breaker.trips + 1 : 1, `${reason}, the last: ${message}`, nowMs, random);
}

/** The part of the domain's rate and concurrency that the breaker allows once it lets requests go. */
export function breakerShare(breaker: Breaker): number {
  return breaker.state === "ramping" ? breaker.share : 1;
}

function tripReason(recent: readonly boolean[]): string | null {
  if (recent.length >= STREAK && recent.slice(-STREAK).every(Boolean)) return `${STREAK} failures in a row`;
  const failures = recent.filter(Boolean).length;
  const isHalf = recent.length >= WINDOW_MINIMUM && failures * 2 >= recent.length;
  return isHalf ? `${failures} of the last ${recent.length} requests failed` : null;
}

function open(trips: number, reason: string, nowMs: number, random: () => number): Breaker {
  const floorMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (trips - 1));
  return { state: "open", trips, reason, probeAtMs: nowMs + Math.round(floorMs * (1 + WAIT_JITTER * random())) };
}

function remember(recent: readonly boolean[], isFailure: boolean): boolean[] {
  return [...recent.slice(1 - WINDOW), isFailure];
}
