import { startOfDay } from "@crawldeck/model/day";
import { Area, Line, ReferenceLine } from "recharts";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { formatCount, formatPercent } from "@/format/number";
import { type FillChart, type FillStep, floorTo, type Step } from "./fill-steps";

const SEEN = { label: "Fill rate", color: "var(--color-chart-1)" };
const REPAIRED = { label: "As repaired", color: "var(--color-good)", isDashed: true };
const BASELINE = { label: "Baseline and its band", color: "var(--color-muted)", isDashed: true };
const ONSET = { label: "Onset of an alert", color: "var(--color-bad)", isDashed: true };
const RULES = { label: "Rules changed", color: "var(--color-warn)", isDashed: true };

export interface PlotProps {
  label: string;
  steps: FillStep[];
  step: Step;
  fromMs: number;
  toMs: number;
  onZoom(fromMs: number, toMs: number): void;
  onPick(step: FillStep): void;
}

const seenRate = ({ counts }: FillStep) => counts && counts.filled / counts.pages;
const repairedRate = ({ counts }: FillStep) => counts && counts.repaired / counts.pages;

function FillTooltip({ counts }: Pick<FillStep, "counts">) {
  if (!counts) return <p className="text-muted">No product page was read for this field.</p>;
  const { pages, filled, repaired, band } = counts;
  const share = (part: number) => `${formatPercent(part / pages)} · ${formatCount(part)} of ${formatCount(pages)}`;
  return (
    <>
      <TooltipRow {...SEEN}>{share(filled)}</TooltipRow>
      {repaired !== filled && <TooltipRow {...REPAIRED}>{share(repaired)}</TooltipRow>}
      {band && (
        <TooltipRow {...BASELINE} label="Baseline">
          {formatPercent(band.baseline)} ({formatPercent(band.low)} to {formatPercent(band.high)})
        </TooltipRow>
      )}
    </>
  );
}

export function FillPlot({
  chart,
  pickedDay,
  steps,
  step,
  ...frame
}: PlotProps & { chart: FillChart; pickedDay: string | null }) {
  const isRepaired = steps.some(({ counts }) => counts && counts.repaired !== counts.filled);
  const hasBand = steps.some(({ counts }) => counts?.band);
  const marks = [
    ...chart.onsets.map(({ alertId, atMs }) => ({ key: `alert-${alertId}`, atMs, look: ONSET })),
    ...chart.ruleChanges.map(({ version, atMs }) => ({ key: `rules-${version}`, atMs, look: RULES })),
  ];
  const legend = [
    SEEN,
    ...(isRepaired ? [REPAIRED] : []),
    ...(hasBand ? [BASELINE] : []),
    ...new Set(marks.map(({ look }) => look)),
  ];
  const still = { isAnimationActive: false, activeDot: false, dot: false } as const;
  return (
    <TimeChart
      {...frame}
      points={steps}
      isDaily={step === "day"}
      height={220}
      yAxis={{ domain: [0, 1], tickFormatter: formatPercent, padding: { top: 4, bottom: 4 } }}
      legend={legend}
      tooltip={({ counts }) => <FillTooltip counts={counts} />}
    >
      {pickedDay && step === "day" && (
        <ReferenceLine
          x={startOfDay(pickedDay).getTime()}
          stroke="var(--color-accent)"
          strokeOpacity={0.12}
          strokeWidth={20}
          zIndex={50}
        />
      )}
      <Area
        {...still}
        dataKey={({ counts }: FillStep) => (counts?.band ? [counts.band.low, counts.band.high] : null)}
        stroke="none"
        fill={BASELINE.color}
        fillOpacity={0.16}
      />
      <Line
        {...still}
        dataKey={({ counts }: FillStep) => counts?.band?.baseline ?? null}
        stroke={BASELINE.color}
        strokeDasharray="4 4"
      />
      {marks.map(({ key, atMs, look }) => (
        <ReferenceLine key={key} x={floorTo(step, atMs)} stroke={look.color} strokeDasharray="3 3" />
      ))}
      {isRepaired && (
        <Line {...still} dataKey={repairedRate} stroke={REPAIRED.color} strokeWidth={2} strokeDasharray="5 3" />
      )}
      <Line
        isAnimationActive={false}
        dataKey={seenRate}
        stroke={SEEN.color}
        strokeWidth={2}
        dot={{ r: steps.length > 60 ? 1 : 2.5, fill: SEEN.color, strokeWidth: 0 }}
      />
    </TimeChart>
  );
}
