import type { CaptureKind } from "@crawldeck/model/capture";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Archive, Columns2 } from "lucide-react";
import { type Outputs, trpc } from "@/api/trpc";
import { CapturePreview } from "@/features/replays/capture-preview";
import { formatPrice } from "@/format/number";
import { formatDateTime } from "@/format/time";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { href } from "@/ui/link";
import { EmptyState, Loaded } from "@/ui/states";
import { useTableState } from "@/ui/use-table-state";

type Row = Outputs["captures"]["list"][number];

const COMPARE = "Compare with the last good capture";
const KINDS: Record<CaptureKind, string> = {
  page: "Page",
  sitemap: "Sitemap",
  redirect: "Redirect",
  gone: "Gone",
  blocked: "Blocked",
  error: "Error",
  other: "Not a page",
};

export function CaptureList({ domain, url }: { domain: string; url: string }) {
  const table = useTableState({ limit: 10, prefix: "captures-" });
  const input = { domain, url, limit: table.limit, offset: table.offset };
  const query = useQuery(trpc.captures.list.queryOptions(input, { placeholderData: keepPreviousData }));
  const columns: Column<Row>[] = [
    {
      id: "at",
      header: "Fetched",
      className: "tabular-nums max-sm:min-w-20 max-sm:whitespace-normal max-sm:pr-0",
      cell: ({ at }) => formatDateTime(at),
    },
    {
      id: "kind",
      header: "Reply",
      hideBelow: "sm",
      cell: ({ kind, status }) => (
        <Badge tone={kind === "blocked" || kind === "error" ? "warn" : "neutral"}>
          {status} {KINDS[kind]}
        </Badge>
      ),
    },
    { id: "price", header: "Price", className: "w-full max-sm:pr-0", cell: (row) => <Price row={row} /> },
    {
      id: "actions",
      header: <span className="sr-only">Actions</span>,
      className: "py-0.5 pl-0 max-sm:last:pr-2",
      cell: ({ at, kind, bytes }) => (
        <span className="flex justify-end">
          {kind === "page" && (
            <ButtonLink
              size="icon"
              variant="ghost"
              aria-label={COMPARE}
              title={COMPARE}
              href={href("/replays", { domain, url, at })}
            >
              <Columns2 />
            </ButtonLink>
          )}
          {bytes > 0 && kind !== "sitemap" && kind !== "other" && (
            <CapturePreview isIcon domain={domain} url={url} at={at} />
          )}
        </span>
      ),
    },
  ];
  const empty = (
    <EmptyState
      icon={Archive}
      title="No captures"
      description="It has not been fetched, or retention has removed its captures."
    />
  );
  return (
    <Card title="Captures" description="The archived responses, newest first" isFlush>
      <Loaded query={query}>
        {(rows) => (
          <DataTable
            label="Captures"
            columns={columns}
            rows={rows}
            rowKey={({ at }) => at}
            state={table}
            empty={empty}
          />
        )}
      </Loaded>
    </Card>
  );
}

function Price({ row: { kind, revisions } }: { row: Row }) {
  const [newest] = revisions;
  const first = revisions.at(-1);
  if (!newest || !first) return <span className="text-muted">{kind === "page" ? "Not parsed" : KINDS[kind]}</span>;
  if (!newest.isProduct) return <span className="text-muted">No product</span>;
  return (
    <div className="tabular-nums">
      {newest.price === null ? (
        <span className="text-muted">No price</span>
      ) : (
        formatPrice(newest.price, newest.currency)
      )}
      {newest.revision > 0 && (
        <p className="whitespace-normal text-muted text-xs">Backfilled; was {first.price ?? "empty"}</p>
      )}
    </div>
  );
}
