import { DAY_MS } from "@crawldeck/model/day";
import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import {
  CartesianGrid,
  ComposedChart,
  type MouseHandlerDataParam,
  ReferenceArea,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { formatCompact } from "@/format/number";
import { formatDate, formatDateTime, formatDay, formatTime } from "@/format/time";
import { Legend, type SeriesKey } from "./legend";
import { timeTicks } from "./time-ticks";

interface TimeChartProps<Point extends { atMs: number }> {
  /** What the chart shows, for a screen reader. */
  label: string;
  points: Point[];
  fromMs: number;
  toMs: number;
  /** Each point is a UTC day. */
  isDaily?: boolean;
  height?: number;
  yAxis?: ComponentProps<typeof YAxis>;
  legend?: readonly SeriesKey[];
  tooltip(point: Point): ReactNode;
  onZoom?(fromMs: number, toMs: number): void;
  onPick?(point: Point): void;
  /** Recharts' series and reference marks. */
  children: ReactNode;
}

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--color-muted)", fontSize: 11 } };

/** The frame of every chart over time: axes, grid, tooltip, legend, zoom by dragging, and a click on a point. */
export function TimeChart<Point extends { atMs: number }>(props: TimeChartProps<Point>) {
  const { points, fromMs, toMs, isDaily, onZoom, onPick } = props;
  const pressedAtMs = useRef<number | null>(null);
  const [drag, setDrag] = useState<[number, number] | null>(null);
  const { ticks, stepMs } = timeTicks(fromMs, toMs, isDaily || toMs - fromMs > 2 * DAY_MS ? DAY_MS : 0);
  const pointAt = (atMs: unknown) => points.find((point) => point.atMs === Number(atMs));

  function formatTick(atMs: number): string {
    if (isDaily) return formatDay(atMs);
    if (stepMs >= DAY_MS) return formatDate(atMs);
    const time = formatTime(atMs, { seconds: stepMs < 60_000 });
    return time === "00:00" ? formatDate(atMs) : time;
  }

  function onMouseMove({ activeLabel }: MouseHandlerDataParam) {
    const atMs = pointAt(activeLabel)?.atMs;
    if (onZoom && pressedAtMs.current !== null && atMs !== undefined) setDrag([pressedAtMs.current, atMs]);
  }

  function endDrag() {
    pressedAtMs.current = null;
    setDrag(null);
  }

  function onMouseUp({ activeLabel }: MouseHandlerDataParam) {
    const point = pointAt(activeLabel);
    const startMs = pressedAtMs.current ?? point?.atMs;
    endDrag();
    if (!point || startMs === undefined) return;
    if (startMs === point.atMs) onPick?.(point);
    else onZoom?.(Math.min(startMs, point.atMs), Math.max(startMs, point.atMs));
  }

  return (
    <figure aria-label={props.label} className="min-w-0 select-none">
      <ComposedChart
        responsive
        aria-label={props.label}
        data={points}
        style={{ width: "100%", height: props.height ?? 200, cursor: onPick ? "pointer" : "crosshair" }}
        margin={{ top: 8, right: 16, bottom: 0, left: 0 }}
        barGap={0}
        barCategoryGap="12%"
        throttledEvents={["mousemove", "touchmove"]}
        onMouseDown={({ activeLabel }) => {
          pressedAtMs.current = pointAt(activeLabel)?.atMs ?? null;
        }}
        onMouseMove={onMouseMove}
        onMouseUp={onMouseUp}
        onMouseLeave={endDrag}
      >
        <CartesianGrid vertical={false} horizontal={!props.yAxis?.hide} syncWithTicks stroke="var(--color-line)" />
        <XAxis
          {...AXIS}
          dataKey="atMs"
          type="number"
          domain={[fromMs, toMs]}
          allowDataOverflow
          ticks={ticks}
          tickFormatter={formatTick}
          minTickGap={16}
          height={24}
          tickMargin={6}
        />
        <YAxis {...AXIS} interval={0} niceTicks="snap125" width={46} tickFormatter={formatCompact} {...props.yAxis} />
        <Tooltip
          isAnimationActive={false}
          filterNull={false}
          cursor={{ stroke: "var(--color-line-strong)" }}
          content={({ active, label }) => {
            const point = active ? pointAt(label) : undefined;
            if (!point) return null;
            return (
              <div className="flex flex-col gap-1 rounded-md border bg-surface px-2.5 py-2 text-xs shadow-lg">
                <p className="font-medium">
                  {isDaily
                    ? formatDay(point.atMs, { year: true })
                    : formatDateTime(point.atMs, { seconds: stepMs < 3_600_000 })}
                </p>
                {props.tooltip(point)}
              </div>
            );
          }}
        />
        {props.children}
        {drag && <ReferenceArea x1={drag[0]} x2={drag[1]} fill="var(--color-accent)" fillOpacity={0.12} />}
      </ComposedChart>
      {props.legend && <Legend series={props.legend} />}
    </figure>
  );
}
