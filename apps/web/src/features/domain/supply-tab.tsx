import { useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "@/api/trpc";
import { SendPages } from "@/features/add-shops/send-pages";
import { FreshStat } from "@/features/products/fresh-stat";
import { formatCount } from "@/format/number";
import { formatDateTime, formatDuration } from "@/format/time";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { href } from "@/ui/link";
import { RelativeTime } from "@/ui/relative-time";
import { Stat, StatRow } from "@/ui/stat";
import { Loaded } from "@/ui/states";
import type { Domain } from "./domain";

const RUN_COLUMNS: Column<Outputs["domains"]["runs"][number]>[] = [
  { id: "from", header: "First page", isWide: true, cell: ({ fromMs }) => formatDateTime(fromMs) },
  { id: "length", header: "Took", isNumeric: true, cell: ({ fromMs, toMs }) => formatDuration(toMs - fromMs) },
  {
    id: "pages",
    header: "Pages kept",
    isNumeric: true,
    cell: ({ pages, isCut }) => `${formatCount(pages)}${isCut ? "+" : ""}`,
  },
];

/** What other crawlers send for the domain. */
export function SupplyTab({ domain: { domain, supply, isSupplied, state, ...row } }: { domain: Domain }) {
  const runs = useQuery(trpc.domains.runs.queryOptions({ domain }));
  if (!supply) return null;
  const isExpected = isSupplied && state.kind !== "paused";
  return (
    <>
      <StatRow>
        <Stat
          isText
          label="Pages last came"
          value={<RelativeTime at={supply.receivedMs} />}
          detail={`the newest was fetched ${formatDateTime(supply.newestMs)}`}
        />
        {isExpected && (
          <Stat
            isText
            label={supply.dueMs < Date.now() ? "Overdue since" : "More expected by"}
            value={formatDateTime(supply.dueMs)}
            tone={supply.dueMs < Date.now() ? "warn" : "neutral"}
            detail={`an alert fires after ${formatDuration(supply.allowedMs)} without pages`}
          />
        )}
        {row.catalogue && <FreshStat catalogue={row.catalogue} href={href("/products", { domain, status: "stale" })} />}
        {(["held", "missing"] as const).map((status) => (
          <Stat
            key={status}
            label={status === "held" ? "Held" : "Missing"}
            value={formatCount(row.catalogue && row[status])}
            detail="products that wait to be believed"
            href={href("/products", { domain, status })}
          />
        ))}
      </StatRow>
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <Card isFlush title="Latest runs" description="A pause of half an hour ends a run">
          <Loaded query={runs}>
            {(rows) => <DataTable label="Latest runs" columns={RUN_COLUMNS} rows={rows} rowKey={(run) => run.fromMs} />}
          </Loaded>
        </Card>
        <SendPages />
      </div>
    </>
  );
}
