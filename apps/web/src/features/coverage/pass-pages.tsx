import { useQuery } from "@tanstack/react-query";
import { type Inputs, NOT_LIVE, type Outputs, trpc } from "@/api/trpc";
import { StandingLine } from "@/features/products/standing";
import { PageCell } from "@/features/replays/page-cell";
import { formatDateTime } from "@/format/time";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { href } from "@/ui/link";
import { EmptyState, Loaded } from "@/ui/states";
import { useTableState } from "@/ui/use-table-state";
import { FIGURES, type Pass } from "./figures";

const COLUMNS: Column<Outputs["domains"]["passPages"][number]>[] = [
  {
    id: "page",
    header: "Page",
    isWide: true,
    cell: ({ url, name, isProduct, standing, detail }) => (
      <>
        <PageCell name={name} url={url} to={href(isProduct ? "/products" : "/inspect", { url })} />
        {standing ? (
          <StandingLine standing={standing} />
        ) : (
          detail && <p className="wrap-anywhere whitespace-normal text-muted text-xs">{detail}</p>
        )}
      </>
    ),
  },
];

interface PassPagesProps {
  domain: string;
  pass: Pass;
  figure: Inputs["domains"]["passPages"]["figure"];
}

export function PassPages({ domain, pass: { fromMs, toMs }, figure }: PassPagesProps) {
  const table = useTableState({ prefix: "pages-" });
  const { offset, limit } = table;
  const query = useQuery(
    trpc.domains.passPages.queryOptions({ domain, figure, fromMs, toMs, offset, limit }, NOT_LIVE),
  );
  const { label, meaning } = FIGURES[figure];
  const empty = (
    <EmptyState
      title="None of them is known"
      description="A link that a rule leaves out is counted, but not kept. Nor is a capture past its retention."
    />
  );
  return (
    <Card
      isFlush
      title={`${label} in the pass of ${formatDateTime(fromMs)}`}
      description={`${meaning}, as far as they are still known`}
    >
      <Loaded query={query}>
        {(rows) => (
          <DataTable
            label={label}
            columns={COLUMNS}
            rows={rows}
            rowKey={({ url }) => url}
            state={table}
            empty={empty}
          />
        )}
      </Loaded>
    </Card>
  );
}
