import { Unplug } from "lucide-react";
import type { Live } from "@/api/use-live";
import { formatTime } from "@/format/time";
import { cn } from "@/ui/cn";
import { RelativeTime } from "@/ui/relative-time";

const STATES = {
  connecting: { label: "Connecting", dot: "bg-muted", fault: null },
  live: { label: "Live", dot: "bg-good", fault: null },
  "api-gone": { label: "Offline", dot: "bg-bad", fault: "The API does not answer." },
  "database-gone": { label: "Offline", dot: "bg-bad", fault: "The database does not answer." },
};

export function LiveStatus({ live }: { live: Live }) {
  const { label, dot } = STATES[live.state];
  return (
    <p className="flex items-center gap-1.5 whitespace-nowrap text-muted text-xs tabular-nums">
      <span className={cn("size-1.5 rounded-full", dot)} />
      <span className="font-medium text-ink">{label}</span>
      {live.updatedAtMs !== null && (
        <span className="max-sm:hidden">as of {formatTime(live.updatedAtMs, { seconds: true })}</span>
      )}
    </p>
  );
}

export function LiveBanner({ live }: { live: Live }) {
  const { fault } = STATES[live.state];
  if (!fault) return null;
  return (
    <div role="alert" className="flex gap-2.5 border-b bg-bad-soft px-4 py-2 lg:px-6">
      <Unplug className="mt-0.5 size-4 shrink-0 text-bad" />
      <p>
        <strong className="font-semibold text-bad">{fault}</strong>{" "}
        {live.updatedAtMs !== null && (
          <span aria-live="off">
            What you see was last updated <RelativeTime at={live.updatedAtMs} />.{" "}
          </span>
        )}
        This page will catch up by itself.
      </p>
    </div>
  );
}
