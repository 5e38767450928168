import { useEffect, useState } from "react";
import { NO_DATA } from "@/format/number";
import { formatDateTime, formatRelative } from "@/format/time";

export function useNow(everyMs = 1000): number {
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return nowMs;
}

export function RelativeTime({ at }: { at: number | string | null | undefined }) {
  const nowMs = useNow();
  if (at === null || at === undefined) return NO_DATA;
  return (
    <time
      dateTime={new Date(at).toISOString()}
      title={formatDateTime(at, { seconds: true })}
      className="whitespace-nowrap"
    >
      {formatRelative(at, nowMs)}
    </time>
  );
}
