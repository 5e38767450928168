import { STRATEGIES } from "@crawldeck/model/product";
import { Area } from "recharts";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { formatCount, formatPercent } from "@/format/number";
import type { PlotProps } from "./fill-plot";
import type { FillStep } from "./fill-steps";

/** Each strategy's share of the product pages, stacked up to the fill rate. */
export function StrategyPlot({ steps, step, ...frame }: PlotProps) {
  const series = STRATEGIES.map((label, i) => ({ label, color: `var(--color-chart-${i + 1})` })).filter(({ label }) =>
    steps.some(({ counts }) => counts?.wins[label]),
  );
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
