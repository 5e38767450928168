import { PackageSearch } from "lucide-react";
import type { Outputs } from "@/api/trpc";
import { formatPrice } from "@/format/number";
import { formatPath } from "@/format/url";
import { href, Link } from "@/ui/link";
import { Pager } from "@/ui/pager";
import { EmptyState } from "@/ui/states";
import { useHeldRows } from "@/ui/use-held-rows";
import type { TableState } from "@/ui/use-table-state";
import { HeldChange, HeldExcerpt, Verdicts } from "./held-offer";
import { StandingLine } from "./standing";

/** Each held product has its page read for the excerpt. */
export const WAITING_PER_PAGE = 10;

/** Held or missing products, each with its evidence and the operator's verdicts. */
export function WaitingList({ list, table }: { list: Outputs["products"]["list"]; table: TableState }) {
  const { rows, holder } = useHeldRows(list.rows, {
    rowKey: ({ url }) => url,
    view: `${table.offset}`,
    keepsLeavers: false,
  });
  return (
    <>
      {rows.length === 0 && <EmptyState icon={PackageSearch} title="No product is waiting here" />}
      <ul aria-label="Waiting products" className="@container divide-y" {...holder}>
        {rows.map(
          ({ domain, url, name, price, currency, standing }) =>
            standing && (
              <li key={url} className="grid gap-x-6 gap-y-2 px-4 py-3 @2xl:grid-cols-2">
                <div className="flex min-w-0 flex-col items-start gap-2">
                  <div>
                    <Link look="row" href={href("/products", { url })} className="wrap-anywhere">
                      {name ?? formatPath(url)}
                    </Link>
                    <StandingLine standing={standing} />
                  </div>
                  {standing.held && (
                    <>
                      <HeldChange standing={standing} />
                      <Verdicts url={url} standing={standing} />
                    </>
                  )}
                </div>
                {standing.held ? (
                  <HeldExcerpt domain={domain} url={url} standing={standing} />
                ) : (
                  <div className="flex items-center justify-between gap-4 @2xl:justify-end">
                    <span className="text-muted tabular-nums">Last price {formatPrice(price, currency)}</span>
                    <Verdicts url={url} standing={standing} />
                  </div>
                )}
              </li>
            ),
        )}
      </ul>
      <Pager state={table} shown={list.rows.length} total={list.total ?? undefined} />
    </>
  );
}
