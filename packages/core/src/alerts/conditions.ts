import type { AlertKind, Severity } from "@crawldeck/model/alert";
import type { BreakerState } from "@crawldeck/model/breaker";
import { dailyMs, describeHours, hasHadTime } from "@crawldeck/model/crawl-hours";
import { HOUR_MS } from "@crawldeck/model/day";
import type { DomainSettings } from "@crawldeck/model/domain-settings";
import type { FeedReading } from "@crawldeck/model/feed";
import { counted, utcTime } from "@crawldeck/model/figures";
import { expectationOf } from "@crawldeck/model/rhythm";
import type { Rhythm } from "@crawldeck/model/supply";

/** "unknown" leaves an alert as it is: missing data resolves nothing. "moot" withdraws it. */
export type Condition =
  { state: "firing"; severity: Severity; summary: string; onsetAtMs: number } | { state: "clear" | "unknown" | "moot" };

export type Conditions = Partial<Record<AlertKind, Condition>>;

export interface DomainHealth {
  settings: DomainSettings;
  /** Paused, or at its page limit. */
  isStopped: boolean;
  breaker: BreakerState;
  /** When the breaker opened, if no probe has succeeded since, and why. */
  opened: { atMs: number; reason: string } | null;
  /** When its last breaker alert ended. What that outage caused is not reported again. */
  outageEndedAtMs: number | null;
  /** The last hour's requests, since that end. */
  requests: { succeeded: number; failed: number; fromMs: number };
  queue: { depth: number; cap: number; movedAtMs: number };
  lastSuccessAtMs: number;
  /** When the most overdue recrawl was due. */
  oldestDueAtMs: number | null;
  feedReading: Pick<FeedReading, "phase" | "fault" | "steppedAtMs"> | null;
  /** Null unless its pages come only from other crawlers. */
  rhythm: Rhythm | null;
}

const GB = 1e9;
const LEAST_FAILURES = 20;
const LEAST_REQUESTS = 20;
/** A queue takes no more once it is past its high-water mark, which is below the cap. */
const NEARLY_FULL = 0.75;

const [CLEAR, UNKNOWN, MOOT] = [{ state: "clear" }, { state: "unknown" }, { state: "moot" }] as const;

const firing = (severity: Severity, onsetAtMs: number, summary: string): Condition => ({
  state: "firing",
  severity,
  onsetAtMs,
  summary,
});
const percent = (share: number) => `${Math.floor(share * 1000) / 10}%`;

function breakerCondition({ opened, settings }: DomainHealth, nowMs: number): Condition {
  if (opened === null || !hasHadTime(settings.crawlHours, opened.atMs, nowMs, settings.drift.breakerOpenSeconds * 1000))
    return UNKNOWN;
  return firing("critical", opened.atMs, `the breaker has been open since ${utcTime(opened.atMs)}: ${opened.reason}`);
}

/** Fires two standard errors under the target and clears at it, so that a rate close to it does not flap. */
function fetchCondition({ requests: { succeeded, failed, fromMs }, settings }: DomainHealth): Condition {
  const target = settings.drift.fetchSuccessTarget;
  const requests = succeeded + failed;
  if (requests < LEAST_REQUESTS) return UNKNOWN;
  const rate = succeeded / requests;
  if (rate >= target) return CLEAR;
  if (failed < LEAST_FAILURES || rate > target - 2 * Math.sqrt((target * (1 - target)) / requests)) return UNKNOWN;
  const summary = `${percent(rate)} of ${counted(requests)} fetches succeeded in the last hour, against a target of ${percent(target)}`;
  return firing(rate < 0.5 ? "critical" : "warning", fromMs, summary);
}

function queueCondition({ queue: { depth, cap, movedAtMs }, settings }: DomainHealth, nowMs: number): Condition {
  if (depth < NEARLY_FULL * cap) return CLEAR;
  if (!hasHadTime(settings.crawlHours, movedAtMs, nowMs, settings.drift.queueStuckSeconds * 1000)) return CLEAR;
  const summary = `the queue holds ${counted(depth)} URLs against a cap of ${counted(cap)}, and none has left it since ${utcTime(movedAtMs)}`;
  return firing("warning", movedAtMs, summary);
}

function staleCondition(
  { settings, lastSuccessAtMs, oldestDueAtMs, outageEndedAtMs }: DomainHealth,
  nowMs: number,
): Condition {
  if (!settings.recrawl) return MOOT;
  const allowedMs = Math.max(HOUR_MS, settings.freshnessHours * HOUR_MS);
  const dueAtMs = Math.min(oldestDueAtMs ?? Infinity, lastSuccessAtMs + allowedMs);
  if (nowMs - dueAtMs < allowedMs / 2) return CLEAR;
  const [hours, sinceMs] = [settings.crawlHours, Math.max(dueAtMs, outageEndedAtMs ?? 0)];
  if (nowMs - sinceMs < allowedMs) return UNKNOWN;
  // One day's hours are chance enough, or two hours a night would put the alert off for twelve days.
  if (!hasHadTime(hours, sinceMs, nowMs, Math.min(allowedMs, dailyMs(hours)))) return UNKNOWN;
  return firing(
    "warning",
    dueAtMs,
    `pages due on ${utcTime(dueAtMs)} are still not fetched, against a freshness target of ${settings.freshnessHours} h${hours ? `, with crawl hours of ${describeHours(hours)}` : ""}`,
  );
}

function feedCondition({ feedReading: reading, settings }: DomainHealth): Condition {
  if (settings.feed.length === 0) return MOOT;
  if (reading?.phase !== "ended") return UNKNOWN;
  const { fault, steppedAtMs } = reading;
  return fault ? firing("critical", steppedAtMs, `its feed was not read to the end. ${fault}`) : CLEAR;
}

/** A sender that works off a backlog has old pages to give before new ones. */
const STILL_SENDING_MS = 30_000;

function supplyCondition({ rhythm, settings }: DomainHealth, nowMs: number): Condition {
  if (!rhythm) return MOOT;
  const { newestMs, receivedMs, allowedMs, dueMs } = expectationOf(rhythm, settings.freshnessHours * HOUR_MS);
  if (nowMs < dueMs) return CLEAR;
  if (nowMs - receivedMs < STILL_SENDING_MS) return UNKNOWN;
  const hours = Number((allowedMs / HOUR_MS).toPrecision(3));
  return firing(
    "warning",
    dueMs,
    `its newest page is from ${utcTime(newestMs)}, and more were expected within ${hours} h`,
  );
}

export function domainConditions(health: DomainHealth, nowMs: number): Conditions {
  if (health.isStopped)
    return {
      "breaker-open": MOOT,
      "fetch-success": MOOT,
      "queue-stuck": MOOT,
      stale: MOOT,
      "feed-broken": MOOT,
      "pages-stopped": MOOT,
    };
  if (health.breaker === "open" || health.breaker === "half-open")
    return { "breaker-open": breakerCondition(health, nowMs) };
  const queue = queueCondition(health, nowMs);
  return {
    "breaker-open": CLEAR,
    "fetch-success": fetchCondition(health),
    "queue-stuck": queue,
    "feed-broken": feedCondition(health),
    "pages-stopped": supplyCondition(health, nowMs),
    stale: queue.state === "firing" ? UNKNOWN : staleCondition(health, nowMs),
  };
}

export function diskCondition(
  { freeBytes, totalBytes }: { freeBytes: number; totalBytes: number },
  nowMs: number,
): Condition {
  const lowBytes = Math.min(0.05 * totalBytes, 5 * GB);
  if (freeBytes >= lowBytes) return freeBytes >= 1.2 * lowBytes ? CLEAR : UNKNOWN;
  const summary = `the archive's disk has ${(freeBytes / GB).toFixed(1)} GB free of ${(totalBytes / GB).toFixed(1)} GB`;
  return firing(freeBytes < lowBytes / 5 ? "critical" : "warning", nowMs, summary);
}

const WORKER_GRACE_MS = 60_000;

export function workerCondition(
  { lastSeenAtMs, isNeeded }: { lastSeenAtMs: number; isNeeded: boolean },
  nowMs: number,
): Condition {
  if (!isNeeded || nowMs - lastSeenAtMs < WORKER_GRACE_MS) return UNKNOWN;
  return firing(
    "critical",
    lastSeenAtMs,
    `no worker has been seen since ${utcTime(lastSeenAtMs)}, so nothing is crawled or checked`,
  );
}
