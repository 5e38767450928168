import { DAY_MS } from "@crawldeck/model/day";
import { useQuery } from "@tanstack/react-query";
import { ChartLine } from "lucide-react";
import { Line } from "recharts";
import { trpc } from "@/api/trpc";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { useTimeRange } from "@/charts/use-time-range";
import { formatPrice } from "@/format/number";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState, Loaded } from "@/ui/states";
import { type PricePoint, type PriceRun, pricePoints } from "./price-points";

const PRICE = { label: "Price", color: "var(--color-chart-1)" };
const REGULAR = { label: "Regular price", color: "var(--color-muted)", isDashed: true };
const axisAmount = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });

export function PriceHistory({ domain, url }: { domain: string; url: string }) {
  const query = useQuery(trpc.prices.history.queryOptions({ domain, url }));
  const { preset, fromMs, toMs, zoomTo, resetZoom } = useTimeRange("90d");
  const zoom: [number, number] | null = preset ? null : [fromMs, toMs];
  const reset = zoom && (
    <Button size="sm" onClick={resetZoom}>
      Show all
    </Button>
  );
  return (
    <Card title="Price history" description="Kept for good. A gap is a time with no price." actions={reset}>
      <Loaded query={query} className="h-56">
        {(runs) => <PriceChart runs={runs} zoom={zoom} onZoom={zoomTo} />}
      </Loaded>
    </Card>
  );
}

interface PriceChartProps {
  runs: PriceRun[];
  zoom: [number, number] | null;
  onZoom(fromMs: number, toMs: number): void;
}

function PriceChart({ runs, zoom, onZoom }: PriceChartProps) {
  const priced = runs.filter(({ price }) => price !== null);
  if (priced.length === 0) return <EmptyState icon={ChartLine} title="No price has been seen on this page" />;
  const currency = priced.findLast((run) => run.currency !== null)?.currency ?? null;
  const points = pricePoints(runs, currency);
  const [firstMs, lastMs] = [points[0]?.atMs ?? 0, points.at(-1)?.atMs ?? 0];
  const marginMs = Math.max((lastMs - firstMs) / 50, DAY_MS / 24);
  const [fromMs, toMs] = zoom ?? [firstMs - marginMs, lastMs + marginMs];
  const hasRegular = points.some(({ regularPrice }) => regularPrice !== null);
  const line = { type: "stepAfter", isAnimationActive: false, strokeWidth: 2 } as const;
  return (
    <TimeChart
      label="Price history"
      {...{ points, fromMs, toMs }}
      yAxis={{
        domain: [0, "auto"],
        width: "auto",
        tickFormatter: axisAmount.format,
      }}
      legend={[{ ...PRICE, label: currency ? `Price, ${currency}` : "Price" }, ...(hasRegular ? [REGULAR] : [])]}
      tooltip={(point) => <PriceTooltip point={point} />}
      onZoom={onZoom}
    >
      {hasRegular && (
        <Line
          {...line}
          dataKey="regularPrice"
          stroke={REGULAR.color}
          strokeDasharray="4 3"
          strokeWidth={1}
          dot={false}
        />
      )}
      <Line {...line} dataKey="price" stroke={PRICE.color} dot={{ r: 1.5, fill: PRICE.color }} />
    </TimeChart>
  );
}

function PriceTooltip({ point: { run } }: { point: PricePoint }) {
  if (!run) return <p className="text-muted">Not fetched</p>;
  return (
    <>
      <TooltipRow {...PRICE}>{run.price === null ? "none" : formatPrice(run.price, run.currency)}</TooltipRow>
      {run.regularPrice && <TooltipRow {...REGULAR}>{formatPrice(run.regularPrice, run.currency)}</TooltipRow>}
      {run.availability && <TooltipRow label="Availability">{run.availability.replaceAll("_", " ")}</TooltipRow>}
    </>
  );
}
