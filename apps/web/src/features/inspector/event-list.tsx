import { labelOf } from "@crawldeck/model/fields";
import type { PageEvent } from "@crawldeck/model/page-event";
import { ListTree } from "lucide-react";
import { CAUSE_LABELS } from "@/format/failure";
import { formatBytes, plural } from "@/format/number";
import { formatDateTime, formatDuration } from "@/format/time";
import { formatUrl } from "@/format/url";
import { Card } from "@/ui/card";
import { cn } from "@/ui/cn";
import { EmptyState } from "@/ui/states";

function describe(event: PageEvent): string {
  switch (event.type) {
    case "fetched":
      return `Status ${event.status}, ${formatBytes(event.bytes)} in ${formatDuration(event.latencyMs)}`;
    case "imported":
      return `Status ${event.status}, ${formatBytes(event.bytes)}, fetched by another crawler`;
    case "failed":
      return `${CAUSE_LABELS[event.cause]}: ${event.message} · ${event.retryAt ? `retry at ${formatDateTime(event.retryAt, { seconds: true })}` : "no more retries"}`;
    case "rendered": {
      const refused = event.refused.length > 0 ? ` · not allowed: ${event.refused.map(formatUrl).join(", ")}` : "";
      return `In ${formatDuration(event.durationMs)}, with ${plural(event.data, "data response")}${refused}`;
    }
    case "requested":
      return event.requests.map(({ name, outcome }) => `${name}: ${outcome}`).join(" · ");
    case "archived":
      return `${event.isReused ? "The same body as before" : "A new body"}, SHA-256 ${event.sha256.slice(0, 10)}`;
    case "parsed":
      return `${event.where === "pool" ? "In the pool" : "Inline, as the pool was broken"}, ${formatDuration(event.durationMs)}, ${event.encoding}, ${plural(event.links, "link")}`;
    case "unchanged":
      return "Not parsed again: the same page, extractor and rules as at the visit before";
    case "extracted":
      return event.isProduct ? event.filled.map((field) => labelOf(field)).join(", ") : "No single product on the page";
    case "listed":
      return `In the feed of ${formatUrl(event.feed)}`;
    case "unlisted":
      return `Not in the feed of ${formatUrl(event.feed)}`;
    case "redirected":
      return `To ${formatUrl(event.to)}`;
    case "gone":
      return `Status ${event.status}`;
    case "skipped":
      return event.reason;
  }
}

/** Newest first, each with its own events in the order in which they happened. */
function groupByVisit(events: PageEvent[]): { key: number; at: string; events: PageEvent[] }[] {
  const visits: ReturnType<typeof groupByVisit> = [];
  for (const event of events) {
    const current = visits.at(-1);
    const last = current?.events.at(-1)?.type;
    const hasEnded = last === "extracted" || last === "failed" || last === "skipped";
    if (current && !hasEnded && !["fetched", "imported", "listed", "unlisted"].includes(event.type))
      current.events.push(event);
    else visits.push({ key: visits.length, at: event.at, events: [event] });
  }
  return visits.reverse();
}

export function EventList({ events }: { events: PageEvent[] }) {
  return (
    <Card isFlush title="Events" description="The latest visit first">
      {events.length === 0 && <EmptyState icon={ListTree} title="Nothing has happened to this URL" />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section aria-label="Visits" tabIndex={0} className="max-h-176 divide-y overflow-y-auto -outline-offset-2">
        {groupByVisit(events).map((visit) => (
          <div key={visit.key} className="px-4 py-3">
            <h3 className="mb-1.5 font-medium text-muted text-xs tabular-nums">
              {formatDateTime(visit.at, { seconds: true })}
            </h3>
            <ol className="ml-1 border-l">
              {visit.events.map((event) => (
                <li key={event.type} className="relative flex gap-3 py-0.5 pl-4">
                  <span
                    className={cn(
                      "absolute top-2 -left-1 size-1.75 rounded-full",
                      event.type === "failed" ? "bg-bad" : "bg-chart-1",
                    )}
                  />
                  <span className={cn("w-18 shrink-0 font-medium capitalize", event.type === "failed" && "text-bad")}>
                    {event.type}
                  </span>
                  <span className="wrap-anywhere text-muted">{describe(event)}</span>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </section>
    </Card>
  );
}
