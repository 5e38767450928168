import { BREAKER_STATES } from "@crawldeck/model/breaker";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Line, ReferenceArea } from "recharts";
import { type Outputs, trpc } from "@/api/trpc";
import { TooltipRow } from "@/charts/legend";
import { TimeChart } from "@/charts/time-chart";
import { useTimeRange } from "@/charts/use-time-range";
import { ACTIVITY_RANGE, type Activity, useActivity } from "@/features/activity/use-activity";
import { BREAKER_LOOKS, BreakerBadge } from "@/features/domains/status";
import { formatDateTime } from "@/format/time";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { Loaded } from "@/ui/states";
import { useTableState } from "@/ui/use-table-state";

type Transition = Outputs["domains"]["transitions"][number];

const MOST_DRAWN = 200;

const COLUMNS: Column<Transition>[] = [
  {
    id: "at",
    header: "Time",
    className: "tabular-nums text-muted max-sm:min-w-22 max-sm:whitespace-normal max-sm:pr-0",
    cell: (row) => formatDateTime(row.atMs, { seconds: true }),
  },
  { id: "to", header: "Became", cell: (row) => <BreakerBadge state={row.to} /> },
  {
    id: "reason",
    header: "Reason",
    isWide: true,
    className: "wrap-anywhere whitespace-normal first-letter:uppercase max-sm:min-w-24 max-sm:pl-0",
    cell: (row) => row.reason,
  },
];

/** Newest first. The stretch before the oldest transition is left blank when there are more than were read. */
function spellsOf(transitions: Transition[], { fromMs, toMs, nowMs, points }: Activity) {
  const firstCrawledMs = points.find(({ counts }) => Object.keys(counts).length > 0)?.atMs ?? toMs;
  const first = { id: 0, atMs: firstCrawledMs, to: transitions.at(-1)?.from ?? "closed" };
  const starts = transitions.length < MOST_DRAWN ? [...transitions, first] : transitions;
  return starts
    .map(({ id, atMs, to }, index) => ({
      id,
      state: to,
      startMs: Math.max(atMs, fromMs),
      endMs: starts[index - 1]?.atMs ?? Math.min(toMs, nowMs),
    }))
    .filter(({ startMs, endMs }) => startMs < endMs);
}

function Timeline({ domain, activity }: { domain: string; activity: Activity }) {
  const { zoomTo } = useTimeRange(ACTIVITY_RANGE);
  const { fromMs, toMs, stepMs, points } = activity;
  const { data } = useQuery(
    trpc.domains.transitions.queryOptions({ domain, toMs, limit: MOST_DRAWN }, { placeholderData: keepPreviousData }),
  );
  const spells = data ? spellsOf(data, activity) : [];
  const statesIn = (atMs: number) =>
    new Set(spells.filter((spell) => spell.startMs < atMs + stepMs && spell.endMs > atMs).map((spell) => spell.state));
  return (
    <TimeChart
      label="Breaker states"
      {...{ points, fromMs, toMs }}
      height={64}
      yAxis={{ hide: true, domain: [0, 1] }}
      legend={BREAKER_STATES.map((state) => BREAKER_LOOKS[state])}
      onZoom={zoomTo}
      tooltip={({ atMs }) => [...statesIn(atMs)].map((state) => <TooltipRow key={state} {...BREAKER_LOOKS[state]} />)}
    >
      <Line dataKey={() => 0} stroke="none" dot={false} activeDot={false} isAnimationActive={false} />
      {spells.map(({ id, state, startMs, endMs }) => (
        <ReferenceArea
          key={id}
          x1={startMs}
          x2={endMs}
          y1={0}
          y2={state === "closed" ? 0.35 : 1}
          fill={BREAKER_LOOKS[state].color}
          fillOpacity={0.9}
          ifOverflow="hidden"
        />
      ))}
    </TimeChart>
  );
}

export function BreakerHistory({ domain }: { domain: string }) {
  const table = useTableState({ limit: 5, prefix: "breaker-" });
  const query = useQuery(
    trpc.domains.transitions.queryOptions(
      { domain, offset: table.offset, limit: table.limit },
      { placeholderData: keepPreviousData },
    ),
  );
  const never = (
    <p className="border-t px-4 py-3 text-muted">
      {table.offset === 0 ? "The breaker has never opened." : "There are no earlier transitions."}
    </p>
  );
  return (
    <Card
      isFlush
      title="Breaker"
      description="It opens when the shop keeps failing, sends one probe, and then ramps back up"
    >
      <div className="px-4 py-3">
        <Loaded query={useActivity(domain)}>{(activity) => <Timeline domain={domain} activity={activity} />}</Loaded>
      </div>
      <Loaded query={query}>
        {(rows) => (
          <DataTable
            label="Breaker history"
            columns={COLUMNS}
            rows={rows}
            rowKey={(row) => row.id}
            state={table}
            empty={never}
          />
        )}
      </Loaded>
    </Card>
  );
}
