import type { Pacing } from "@crawldeck/model/pacing";
import { retryDelayMs } from "./retry-delay";

export const FULL_PACE: Pacing = { share: 1, sharedAtMs: 0, requestedAtMs: 0, latency: null, throttles: 0, hold: null };

/** The reasons for a hold that the shop asked for. */
export const RETRY_AFTER = "waiting on Retry-After";
const BACKING_OFF = "backing off after status 429";

const LEAST_SHARE = 1 / 64;
/** The share changes at most this often, so that each change can show its effect. */
const ADJUST_EVERY_MS = 2000;
const SLOW_FACTOR = 0.7;
const RECOVER_FACTOR = 1.15;
/** Replies are slow at twice the usual latency, and no less than this above it. */
const SLOW_MARGIN_MS = 500;
const SHORTEST_HOLD_MS = 1000;
/** A timer this late does not delay the next request, or high rates would never be reached. */
const TIMER_SLACK_MS = 8;

export function afterRequest(pacing: Pacing, intervalMs: number, nowMs: number): Pacing {
  const dueMs = pacing.requestedAtMs + intervalMs;
  return { ...pacing, requestedAtMs: nowMs - dueMs <= TIMER_SLACK_MS ? dueMs : nowMs };
}

/** Only successes are timed: an error page is quick, and would make a struggling shop look well. */
export function afterReply(pacing: Pacing, latencyMs: number, nowMs: number): Pacing {
  const before = pacing.latency ?? { recentMs: latencyMs, usualMs: latencyMs };
  const recentMs = before.recentMs + (latencyMs - before.recentMs) * 0.2;
  // What is usual follows slowly, so a shop that has become slower for good gets its rate back in the end.
  const usualMs = before.usualMs + (recentMs - before.usualMs) * (recentMs < before.usualMs ? 0.05 : 0.005);
  const next = { ...pacing, latency: { recentMs, usualMs }, throttles: 0 };
  if (nowMs - pacing.sharedAtMs < ADJUST_EVERY_MS) return next;

  const slowMs = Math.max(2 * usualMs, usualMs + SLOW_MARGIN_MS);
  if (recentMs > slowMs && latencyMs > slowMs) return withShare(next, pacing.share * SLOW_FACTOR, nowMs);
  return pacing.share < 1 && recentMs <= slowMs ? withShare(next, pacing.share * RECOVER_FACTOR, nowMs) : next;
}

/** A 429. A row of them with no success between halves the rate once, and lengthens the wait each time. */
export function afterThrottle(
  pacing: Pacing,
  retryAfterMs: number | null,
  nowMs: number,
  random: () => number,
): Pacing {
  const waitMs = Math.max(SHORTEST_HOLD_MS, retryAfterMs ?? retryDelayMs(pacing.throttles, SHORTEST_HOLD_MS, random));
  const slowed = withShare(pacing, pacing.throttles === 0 ? pacing.share / 2 : pacing.share, nowMs + waitMs);
  const reason = retryAfterMs === null ? BACKING_OFF : RETRY_AFTER;
  return withHold({ ...slowed, throttles: pacing.throttles + 1 }, nowMs + waitMs, reason);
}

/** Takes over what the shop told the domain's twin: a wait that it asked for, and the share if that is newer. */
export function afterTwin(pacing: Pacing, { hold, share, sharedAtMs }: Pacing): Pacing {
  const shared = sharedAtMs > pacing.sharedAtMs ? withShare(pacing, share, sharedAtMs) : pacing;
  const isAskedFor = hold?.reason === RETRY_AFTER || hold?.reason === BACKING_OFF;
  return isAskedFor ? withHold(shared, hold.untilMs, hold.reason) : shared;
}

/** A hold is only ever lengthened. */
export function withHold(pacing: Pacing, untilMs: number, reason: string): Pacing {
  return pacing.hold && pacing.hold.untilMs >= untilMs ? pacing : { ...pacing, hold: { untilMs, reason } };
}

function withShare(pacing: Pacing, share: number, sharedAtMs: number): Pacing {
  return { ...pacing, share: Math.min(1, Math.max(LEAST_SHARE, share)), sharedAtMs };
}
