import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "@/api/trpc";
import { type Preset, useTimeRange } from "@/charts/use-time-range";
import { formatDateTime } from "@/format/time";

export type Activity = Outputs["activity"];

export const ACTIVITY_RANGE: Preset = "24h";

/** The queue and the counters of one domain, or of all, over the screen's time range. */
export function useActivity(domain?: string) {
  const { input } = useTimeRange(ACTIVITY_RANGE);
  return useQuery(trpc.activity.queryOptions({ domain, range: input }, { placeholderData: keepPreviousData }));
}

export function describeSpan({ fromMs, toMs, nowMs }: Activity): string {
  return toMs > nowMs ? `since ${formatDateTime(fromMs)}` : `${formatDateTime(fromMs)} to ${formatDateTime(toMs)}`;
}
