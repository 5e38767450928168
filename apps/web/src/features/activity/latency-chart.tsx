import type { Counts } from "@crawldeck/model/counters";
import { Line } from "recharts";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { formatCount } from "@/format/number";
import { formatDuration } from "@/format/time";
import { ActivityCard } from "./activity-card";

const MEAN = { label: "Mean", color: "var(--color-chart-1)" };

const meanMs = ({ ok, latencyMs = 0 }: Counts) => (ok ? latencyMs / ok : null);

export function LatencyChart({ domain }: { domain: string }) {
  return (
    <ActivityCard
      domain={domain}
      title="Latency"
      describe={() => "Of successful replies, to their last byte"}
      emptyReason={({ totals }) => !totals.ok && "No successful reply in this range"}
    >
      {({ points, totals }, frame) => (
        <TimeChart
          {...frame}
          points={points.map((point) => ({ ...point, meanMs: meanMs(point.counts) }))}
          yAxis={{ tickFormatter: formatDuration, width: 52, allowDecimals: false }}
          legend={[{ ...MEAN, value: formatDuration(meanMs(totals)) }]}
          tooltip={(point) => (
            <>
              <TooltipRow {...MEAN}>{formatDuration(point.meanMs)}</TooltipRow>
              <TooltipRow label="Replies">{formatCount(point.counts.ok ?? 0)}</TooltipRow>
            </>
          )}
        >
          <Line
            dataKey="meanMs"
            stroke={MEAN.color}
            strokeWidth={1.5}
            dot={{ r: 1, fill: MEAN.color }}
            isAnimationActive={false}
          />
        </TimeChart>
      )}
    </ActivityCard>
  );
}
