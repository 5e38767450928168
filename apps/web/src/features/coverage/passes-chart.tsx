import { Bar, Line } from "recharts";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { formatCount } from "@/format/number";
import { FIGURE_NAMES, FIGURES, type Pass } from "./figures";

const STACK = {
  products: "var(--color-chart-1)",
  held: "var(--color-chart-3)",
  missing: "var(--color-chart-4)",
  gone: "var(--color-chart-6)",
};
const STACKED = Object.keys(STACK) as (keyof typeof STACK)[];
const LISTED = { label: FIGURES.listed.label, color: "var(--color-chart-2)", isDashed: true };

/** `passes` are newest first, and there is at least one. */
export function PassesChart({ passes, onPick }: { passes: Pass[]; onPick(pass: Pass): void }) {
  const points = passes.map((pass) => ({ ...pass, atMs: pass.toMs })).reverse();
  const [firstMs = 0, lastMs = 0] = [points[0]?.atMs, points.at(-1)?.atMs];
  const marginMs = Math.max(30_000, (lastMs - firstMs) / points.length);
  const hasSitemap = passes.some(({ listed }) => listed > 0);
  return (
    <TimeChart<Pass & { atMs: number }>
      label="Passes"
      points={points}
      fromMs={firstMs - marginMs}
      toMs={lastMs + marginMs}
      height={240}
      yAxis={{ allowDecimals: false }}
      legend={[
        ...STACKED.map((name) => ({ label: FIGURES[name].label, color: STACK[name] })),
        ...(hasSitemap ? [LISTED] : []),
      ]}
      onPick={onPick}
      tooltip={(pass) =>
        FIGURE_NAMES.map((name) => (
          <TooltipRow key={name} label={FIGURES[name].label}>
            {formatCount(pass[name])}
          </TooltipRow>
        ))
      }
    >
      {STACKED.map((name) => (
        <Bar
          key={name}
          dataKey={name}
          stackId="all"
          fill={STACK[name]}
          barSize={`${Math.min(6, 60 / points.length)}%`}
          isAnimationActive={false}
        />
      ))}
      {hasSitemap && (
        <Line
          // A pass that read no sitemap says nothing of what it lists.
          dataKey={({ listed }: Pass) => listed || null}
          stroke={LISTED.color}
          strokeDasharray="4 3"
          dot={{ r: 2.5, fill: LISTED.color, strokeDasharray: "none" }}
          isAnimationActive={false}
        />
      )}
    </TimeChart>
  );
}
