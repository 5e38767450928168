import { Area } from "recharts";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { formatCount, formatPercent } from "@/format/number";
import type { PlotProps } from "./fill-plot";
import type { FillStep } from "./fill-steps";

const COLORS = 7;

/** Each strategy's share of the product pages, stacked up to the fill rate. Its place in `strategies` is its colour. */
export function StrategyPlot({ strategies, steps, step, ...frame }: PlotProps & { strategies: string[] }) {
  // History may name a strategy that the extractor no longer has.
  const names = new Set([...strategies, ...steps.flatMap(({ counts }) => Object.keys(counts?.wins ?? {}))]);
  const series = [...names]
    .map((label, i) => ({ label, color: `var(--color-chart-${(i % COLORS) + 1})` }))
    .filter(({ label }) => steps.some(({ counts }) => counts?.wins[label]));
  return (
    <TimeChart
      {...frame}
      points={steps}
      isDaily={step === "day"}
      height={120}
      yAxis={{ domain: [0, 1], ticks: [0, 0.5, 1], tickFormatter: formatPercent, allowDataOverflow: true }}
      legend={series}
      tooltip={({ counts }) =>
        series.map((key) => (
          <TooltipRow key={key.label} {...key}>
            {formatCount(counts && (counts.wins[key.label] ?? 0))} of {formatCount(counts?.pages)}
          </TooltipRow>
        ))
      }
    >
      {series.map(({ label, color }) => (
        <Area
          key={label}
          isAnimationActive={false}
          stackId="wins"
          dataKey={({ counts }: FillStep) => counts && (counts.wins[label] ?? 0) / counts.pages}
          stroke="none"
          activeDot={false}
          dot={steps.length === 1 && { r: 3, fillOpacity: 1 }}
          fill={color}
          fillOpacity={0.55}
        />
      ))}
    </TimeChart>
  );
}
