import type { Counter } from "@crawldeck/model/counters";
import { fetchSuccess, sumCounters } from "@crawldeck/model/fetch-success";
import { Bar } from "recharts";
import { type SeriesKey, TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { formatCount } from "@/format/number";
import { formatDuration } from "@/format/time";
import { ActivityCard } from "./activity-card";
import type { Activity } from "./use-activity";

type Series = SeriesKey & { counters: Counter[] };

const OUTCOMES: Series[] = [
  { label: "Answered", color: "var(--color-chart-1)", counters: ["ok", "redirects"] },
  { label: "404 or 410", color: "var(--color-chart-6)", counters: ["notFound"] },
  { label: "429", color: "var(--color-chart-3)", counters: ["throttled"] },
  { label: "403 or block page", color: "var(--color-chart-4)", counters: ["blocked"] },
  { label: "5xx", color: "var(--color-bad)", counters: ["serverErrors"] },
  { label: "Timeout", color: "var(--color-chart-7)", counters: ["timeouts"] },
  { label: "No connection", color: "var(--color-chart-5)", counters: ["connectErrors"] },
  { label: "Other failure", color: "var(--color-chart-2)", counters: ["clientErrors", "otherErrors"] },
];

const FLOWS: Series[] = [
  { label: "In", color: "var(--color-chart-2)", counters: ["added"] },
  { label: "Out", color: "var(--color-chart-1)", counters: ["finished"] },
];

interface CounterChartProps {
  domain?: string;
  title: string;
  noun: string;
  series: Series[];
  isStacked?: boolean;
  emptyReason(activity: Activity): string | false;
}

function CounterChart({ noun, series, isStacked, ...card }: CounterChartProps) {
  return (
    <ActivityCard {...card} describe={({ stepMs }) => `${noun} in each ${formatDuration(stepMs)}`}>
      {({ points, totals }, frame) => {
        const shown = series.filter(({ counters }) => sumCounters(totals, counters) > 0);
        return (
          <TimeChart
            {...frame}
            points={points}
            yAxis={{ allowDecimals: false }}
            legend={shown.map((key) => ({ ...key, value: formatCount(sumCounters(totals, key.counters)) }))}
            tooltip={({ counts }) =>
              shown.map((key) => (
                <TooltipRow key={key.label} {...key}>
                  {formatCount(sumCounters(counts, key.counters))}
                </TooltipRow>
              ))
            }
          >
            {shown.map(({ label, color, counters }) => (
              <Bar
                key={label}
                name={label}
                dataKey={({ counts }: Activity["points"][number]) => sumCounters(counts, counters)}
                stackId={isStacked ? "all" : undefined}
                fill={color}
                isAnimationActive={false}
              />
            ))}
          </TimeChart>
        );
      }}
    </ActivityCard>
  );
}

export function OutcomesChart({ domain }: { domain?: string }) {
  const emptyReason = ({ totals }: Activity) =>
    fetchSuccess(totals).requests === 0 && "No request was sent in this range";
  return (
    <CounterChart
      domain={domain}
      title="Fetch outcomes"
      noun="Requests"
      series={OUTCOMES}
      isStacked
      emptyReason={emptyReason}
    />
  );
}

export function FlowChart() {
  const emptyReason = ({ totals }: Activity) => !totals.added && !totals.finished && "No URL was queued in this range";
  return (
    <CounterChart
      title="Inflow and outflow"
      noun="URLs that entered and left the queues"
      series={FLOWS}
      emptyReason={emptyReason}
    />
  );
}
