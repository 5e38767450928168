import { ChartLine } from "lucide-react";
import type { ReactNode } from "react";
import { useTimeRange } from "@/charts/use-time-range";
import { Card } from "@/ui/card";
import { EmptyState, Loaded } from "@/ui/states";
import { ACTIVITY_RANGE, type Activity, useActivity } from "./use-activity";

interface Frame {
  label: string;
  fromMs: number;
  toMs: number;
  onZoom(fromMs: number, toMs: number): void;
}

interface ActivityCardProps {
  domain?: string;
  title: string;
  describe(activity: Activity): string;
  /** Why there is nothing to draw, or false. */
  emptyReason(activity: Activity): string | false;
  /** Given the props that every `TimeChart` of the screen shares. */
  children(activity: Activity, frame: Frame): ReactNode;
}

export function ActivityCard({ domain, title, describe, emptyReason, children }: ActivityCardProps) {
  const query = useActivity(domain);
  const { zoomTo } = useTimeRange(ACTIVITY_RANGE);
  return (
    <Card title={title} description={query.data ? describe(query.data) : "\u00a0"}>
      <Loaded query={query} className="h-56">
        {(activity) => {
          const reason = emptyReason(activity);
          if (reason) return <EmptyState icon={ChartLine} title={reason} className="min-h-56" />;
          const { fromMs, toMs, stepMs } = activity;
          // Half a step to the left, so that the first and last bars stand whole.
          return children(activity, {
            label: title,
            fromMs: fromMs - stepMs / 2,
            toMs: toMs - stepMs / 2,
            onZoom: zoomTo,
          });
        }}
      </Loaded>
    </Card>
  );
}
