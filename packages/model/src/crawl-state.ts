import type { Breaker } from "./breaker";
import { type CrawlHours, isWithinHours, nextChangeMs } from "./crawl-hours";
import type { Pacing } from "./pacing";

/** What a domain's crawl is doing, or waiting for. */
export type CrawlState =
  | { kind: "paused" }
  | { kind: "outside-hours"; untilMs: number; hours: CrawlHours }
  | { kind: "breaker-open"; untilMs: number; reason: string }
  | { kind: "held"; untilMs: number; reason: string }
  /** A one-shot crawl with a limit has left URLs waiting, and nobody has asked the workers for them. */
  | { kind: "page-limit" }
  | { kind: "crawling" }
  /** It has work due and no turn: every slot is taken, or no worker runs. */
  | { kind: "waiting-for-worker" }
  /** Its `www.` twin has the turn that the two share. */
  | { kind: "waiting-for-twin" }
  /** Its next retry, or the end of its crawl delay, is some time away. */
  | { kind: "waiting" }
  /** It is not crawled, and another crawler sends its pages. The last came at `atMs`. */
  | { kind: "supplied"; atMs: number }
  | { kind: "idle" };

export interface CrawlFacts {
  isPaused: boolean;
  settings: { crawlHours: CrawlHours | null };
  breaker: Breaker;
  pacing: Pacing | null;
  pageBudget: number | null;
  hasTurn: boolean;
  twinHasTurn: boolean;
  hasWork: boolean;
  hasWorkDue: boolean;
  suppliedAtMs?: number | null;
}

export function crawlStateOf({ breaker, pacing, ...facts }: CrawlFacts, nowMs: number): CrawlState {
  if (facts.isPaused) return { kind: "paused" };
  if (facts.suppliedAtMs) return { kind: "supplied", atMs: facts.suppliedAtMs };
  if (facts.pageBudget === 0 && facts.hasWork) return { kind: "page-limit" };
  const hours = facts.settings.crawlHours;
  if (hours && !isWithinHours(hours, nowMs))
    return { kind: "outside-hours", untilMs: nextChangeMs(hours, nowMs), hours };
  if (breaker.state === "open") return { kind: "breaker-open", untilMs: breaker.probeAtMs, reason: breaker.reason };
  if (!facts.hasWork) return { kind: "idle" };
  if (pacing?.hold && pacing.hold.untilMs > nowMs) return { kind: "held", ...pacing.hold };
  if (facts.hasTurn) return { kind: "crawling" };
  if (facts.twinHasTurn) return { kind: "waiting-for-twin" };
  return { kind: facts.hasWorkDue ? "waiting-for-worker" : "waiting" };
}
