import { Area, Line } from "recharts";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { formatCount } from "@/format/number";
import { formatDuration } from "@/format/time";
import { ActivityCard } from "./activity-card";
import type { Activity } from "./use-activity";

const DEPTH = { label: "Waiting URLs", color: "var(--color-chart-1)" };
const CAP = { label: "Cap", color: "var(--color-muted)", isDashed: true };

/** A cap far above the queue would flatten it, and is then named in the legend but not drawn. */
function capOf({ points }: Activity) {
  const cap = points.findLast((point) => point.cap !== null)?.cap ?? null;
  const deepest = Math.max(...points.map((point) => point.depth ?? 0));
  const highestDrawn = Math.max(deepest, 1) * 12;
  const isDrawn = cap !== null && cap <= highestDrawn;
  return {
    drawnAt: (point: Activity["points"][number]) =>
      point.cap !== null && point.cap <= highestDrawn ? point.cap : null,
    keys: cap === null ? [] : [{ ...CAP, label: `Cap of ${formatCount(cap)}${isDrawn ? "" : ", above the chart"}` }],
  };
}

export function QueueChart({ domain }: { domain?: string }) {
  return (
    <ActivityCard
      domain={domain}
      title="Queue depth"
      describe={({ stepMs }) => `The most URLs waiting in each ${formatDuration(stepMs)}`}
      emptyReason={({ points }) => points.every((point) => point.depth === null) && "No worker ran in this range"}
    >
      {(activity, frame) => {
        const cap = capOf(activity);
        return (
          <TimeChart
            {...frame}
            points={activity.points}
            yAxis={{ allowDecimals: false }}
            legend={[DEPTH, ...cap.keys]}
            tooltip={(point) => (
              <>
                <TooltipRow {...DEPTH}>{formatCount(point.depth)}</TooltipRow>
                <TooltipRow {...CAP}>{formatCount(point.cap)}</TooltipRow>
              </>
            )}
          >
            <Area
              dataKey="depth"
              stroke={DEPTH.color}
              strokeWidth={1.5}
              fill={DEPTH.color}
              fillOpacity={0.14}
              isAnimationActive={false}
            />
            <Line
              dataKey={cap.drawnAt}
              type="stepAfter"
              stroke={CAP.color}
              strokeDasharray="4 4"
              dot={false}
              activeDot={false}
              isAnimationActive={false}
            />
          </TimeChart>
        );
      }}
    </ActivityCard>
  );
}
