import { SUCCESS_TARGET } from "@crawldeck/model/fetch-success";
import { Bell } from "lucide-react";
import { TagList } from "@/features/fleet/tag-list";
import { formatBytes, formatCount, formatDecimal, NO_DATA, plural, shareOf } from "@/format/number";
import { formatDuration } from "@/format/time";
import { Badge } from "@/ui/badge";
import type { Column } from "@/ui/data-table";
import { href, Link } from "@/ui/link";
import { Share } from "@/ui/share";
import { BELOW_CAP, BreakerBadge, type DomainRow, describeState, QueueMeter } from "./status";

import { Trend } from "./trend";

const figure = { isNumeric: true, isSortable: true, className: "xl:min-w-28" };

function NameCell({ row: { domain, title, openAlerts, state, hasManyWaiting, ...row } }: { row: DomainRow }) {
  const [leadsTo] = row.leadsTo;
  return (
    <>
      <div className="flex items-center gap-2">
        <Link look="row" href={href("/domains", { domain })} title={domain} className="truncate">
          {title}
        </Link>
        {openAlerts > 0 && (
          <Badge tone="bad" title={plural(openAlerts, "open alert")}>
            <Bell />
            {openAlerts}
            <span className="sr-only"> open</span>
          </Badge>
        )}
        <span className="flex gap-1 max-xl:hidden">
          <TagList tags={row.tags} most={2} />
        </span>
      </div>
      <p className="text-muted text-xs max-sm:whitespace-normal sm:truncate">
        {hasManyWaiting &&
          (["held", "missing"] as const).map(
            (status) =>
              row[status] > 0 && (
                <span key={status}>
                  <Link look="inline" href={href("/products", { domain, status })}>
                    {formatCount(row[status])} {status}
                  </Link>
                  {" · "}
                </span>
              ),
          )}
        {state.kind === "idle" && leadsTo && !row.catalogue?.products ? (
          <>
            Leads to{" "}
            <Link look="inline" href={href("/domains", { domain: leadsTo })}>
              {leadsTo}
            </Link>
          </>
        ) : (
          describeState(state)
        )}
      </p>
    </>
  );
}

/** A figure for each price, over the number of prices that it rests on. */
function PerPrice({ cost, text }: { cost: DomainRow["cost"]; text: string }) {
  if (!cost) return <span className="text-muted">{NO_DATA}</span>;
  const hasPrices = cost.prices > 0;
  return (
    <>
      {hasPrices ? text : <span className="font-semibold text-warn">No price</span>}
      <span className="block text-muted text-xs">
        {hasPrices ? `of ${plural(cost.prices, "price")}` : `in ${plural(cost.requests, "request")}`}
      </span>
    </>
  );
}

const COLUMNS = {
  bytes: {
    ...figure,
    header: "Bytes a price",
    cell: ({ cost }) => <PerPrice cost={cost} text={formatBytes(cost?.bytesPerPrice)} />,
  },
  requests: {
    ...figure,
    header: "Requests a price",
    cell: ({ cost }) => <PerPrice cost={cost} text={formatDecimal(cost?.requestsPerPrice)} />,
  },
  sent: { ...figure, isSortable: false, header: "Requests", cell: ({ cost }) => formatCount(cost?.requests) },
  received: { ...figure, isSortable: false, header: "Received", cell: ({ cost }) => formatBytes(cost?.bytes) },
  domain: { header: "Domain", isWide: true, isSortable: true, cell: (row) => <NameCell row={row} /> },
  trouble: {
    header: "Breaker",
    className: "sm:min-w-32",
    cell: (row) => (row.isSupplied ? <Badge>Not crawled</Badge> : <BreakerBadge state={row.breaker.state} />),
  },
  trend: {
    header: "Requests, 5 min",
    className: "pl-8",
    isDispensable: true,
    cell: (row) => !row.isSupplied && <Trend trend={row.trend} />,
  },
  depth: {
    ...figure,
    header: "Queue",
    cell: (row) => (row.isSupplied ? <span className="text-muted">{NO_DATA}</span> : <QueueMeter queue={row.queue} />),
  },
  success: {
    ...figure,
    header: "Success, 1 h",
    cell: ({ domain, success: { share, requests } }) => (
      <Share
        share={share}
        of={requests}
        noun="requests"
        isLow={(share ?? 1) < SUCCESS_TARGET}
        href={href("/domains", { domain, range: "1h" })}
      />
    ),
  },
  fresh: {
    ...figure,
    header: "Fresh prices",
    cell: ({ domain, catalogue }) => (
      <Share
        share={catalogue && shareOf(catalogue.freshPrices, catalogue.products)}
        of={catalogue?.products ?? 0}
        noun="products"
        href={href("/products", { domain, status: "stale" })}
      />
    ),
  },
  products: { ...figure, header: "Products", cell: (row) => formatCount(row.catalogue?.products) },
  deferred: {
    ...figure,
    header: "Waiting for room",
    cell: (row) => (
      <>
        {formatCount(row.queue.deferred)}
        {row.belowCap && (
          <span className="ml-auto block w-36 whitespace-normal text-muted text-xs">{BELOW_CAP[row.belowCap]}</span>
        )}
      </>
    ),
  },
  inflow: { ...figure, header: "In / min", cell: (row) => formatCount(row.inflow) },
  outflow: { ...figure, header: "Out / min", cell: (row) => formatCount(row.outflow) },
  oldest: {
    ...figure,
    header: "Oldest URL",
    cell: (row) => (row.oldestAddedAtMs ? formatDuration(Math.max(1000, Date.now() - row.oldestAddedAtMs)) : NO_DATA),
  },
  drain: { ...figure, header: "Drains in", cell: (row) => formatDuration(row.drainMs) },
} satisfies Record<string, Omit<Column<DomainRow>, "id">>;

/** The named columns, each with the width below which it is hidden. */
export function domainColumns(
  chosen: Partial<Record<keyof typeof COLUMNS, Column<DomainRow>["hideBelow"] | null>>,
): Column<DomainRow>[] {
  return (Object.keys(chosen) as (keyof typeof COLUMNS)[]).map((id) => ({
    id,
    ...COLUMNS[id],
    hideBelow: chosen[id] ?? undefined,
  }));
}
