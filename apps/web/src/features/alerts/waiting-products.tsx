import { STATE_REASONS } from "@crawldeck/model/product-state";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { trpc } from "@/api/trpc";
import { WAITING_PER_PAGE, WaitingList } from "@/features/products/waiting-list";
import { formatCount } from "@/format/number";
import { Card } from "@/ui/card";
import { Loaded } from "@/ui/states";
import { useTableState } from "@/ui/use-table-state";
import type { AlertDetail } from "./alert-badges";

/** What an open screening alert keeps out of the catalogue. */
export function WaitingProducts({ domain, alert: { subject, waiting } }: { domain: string; alert: AlertDetail }) {
  const table = useTableState({ limit: WAITING_PER_PAGE, prefix: "waiting-" });
  const status = subject === "values" ? "held" : "missing";
  const input = { within: { domain }, status, offset: table.offset, limit: table.limit } as const;
  const query = useQuery(trpc.products.list.queryOptions(input, { placeholderData: keepPreviousData }));
  return (
    <Card
      isFlush
      title={status === "held" ? "Held products" : "Missing products"}
      description="They keep their last believed values until their pages recover. The others go on publishing."
    >
      <ul aria-label="Reasons" className="border-b bg-subtle/50 px-4 py-2 text-xs">
        {waiting?.reasons.map(({ reason, count }) => (
          <li key={reason} className="flex justify-between gap-4">
            {STATE_REASONS[reason]} <span className="font-semibold tabular-nums">{formatCount(count)}</span>
          </li>
        ))}
      </ul>
      <Loaded query={query}>{(list) => <WaitingList list={list} table={table} />}</Loaded>
    </Card>
  );
}
