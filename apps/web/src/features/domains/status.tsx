import type { BreakerState } from "@crawldeck/model/breaker";
import type { CrawlState } from "@crawldeck/model/crawl-state";
import { CircleCheck, CircleDashed, OctagonX, TrendingUp } from "lucide-react";
import type { Outputs } from "@/api/trpc";
import { formatCompact, formatCount } from "@/format/number";
import { formatDateTime, formatTime } from "@/format/time";
import { Badge } from "@/ui/badge";
import { Meter } from "@/ui/meter";

export type DomainRow = Outputs["domains"]["list"]["rows"][number];

export const BREAKER_LOOKS = {
  closed: { label: "Closed", tone: "good", icon: CircleCheck, color: "var(--color-chart-2)" },
  open: { label: "Open", tone: "bad", icon: OctagonX, color: "var(--color-bad)" },
  "half-open": { label: "Probing", tone: "warn", icon: CircleDashed, color: "var(--color-chart-3)" },
  ramping: { label: "Ramping up", tone: "accent", icon: TrendingUp, color: "var(--color-chart-1)" },
} as const;

/** `isNamed` is for a place beside a shop's name, where a bare "Closed" would seem to speak of the shop. */
export function BreakerBadge({ state, isNamed }: { state: BreakerState; isNamed?: boolean }) {
  const { label, tone, icon: Icon } = BREAKER_LOOKS[state];
  return (
    <Badge tone={tone}>
      <Icon />
      {!isNamed && <span className="sr-only">Breaker </span>}
      {isNamed ? `Breaker ${label.toLowerCase()}` : label}
    </Badge>
  );
}

function formatSoon(atMs: number): string {
  return atMs - Date.now() > 12 * 3_600_000 ? formatDateTime(atMs) : formatTime(atMs, { seconds: true });
}

export function describeState(state: CrawlState): string {
  switch (state.kind) {
    case "paused":
      return "Paused";
    case "outside-hours":
      return `Outside its hours, resumes ${formatDateTime(state.untilMs)}`;
    case "breaker-open":
      return `Backing off, next probe at ${formatSoon(state.untilMs)}`;
    case "held":
      return `Waiting until ${formatSoon(state.untilMs)}: ${state.reason}`;
    case "page-limit":
      return "Stopped after a limited run. Crawl again or add the shop to go on";
    case "crawling":
      return "Crawling";
    case "waiting-for-worker":
      return "Waiting for a worker's slot";
    case "waiting-for-twin":
      return "Taking turns with its www twin";
    case "waiting":
      return "Waiting for its next request";
    case "supplied":
      return `Sent by your crawler, last on ${formatDateTime(state.atMs)}`;
    case "idle":
      return "Nothing due";
  }
}

/** Why a queue has room while URLs wait for it. */
export const BELOW_CAP: Record<NonNullable<DomainRow["belowCap"]>, string> = {
  stopped: "They enter when the crawl goes on",
  "not-due": "They are retries, spread over time",
  "kept-for-recrawls": "A fifth of the cap is kept for recrawls",
  "above-low-mark": "They enter when the queue is half empty",
};

export function QueueMeter({ queue: { depth, cap } }: Pick<DomainRow, "queue">) {
  return (
    <div className="ml-auto w-24">
      {formatCount(depth)} <span className="text-muted text-xs">/ {formatCompact(cap)}</span>
      <Meter label="Queue against its cap" value={depth} max={cap} className="mt-1 h-1" />
    </div>
  );
}
