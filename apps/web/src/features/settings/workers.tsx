import { useQuery } from "@tanstack/react-query";
import { ServerOff } from "lucide-react";
import { type Outputs, trpc } from "@/api/trpc";
import { formatBytes } from "@/format/number";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { RelativeTime } from "@/ui/relative-time";
import { EmptyState, Loaded } from "@/ui/states";

const COLUMNS: Column<Outputs["overview"]["workers"][number]>[] = [
  {
    id: "worker",
    header: "Worker",
    isWide: true,
    cell: (row) => (
      <>
        <span className="font-medium">{row.host}</span>
        <p className="whitespace-normal text-muted text-xs">
          Process {row.pid}
          {row.poolFault && ` · ${row.poolFault}`}
        </p>
      </>
    ),
  },
  {
    id: "pool",
    header: "Parsing",
    cell: (row) =>
      row.poolFault === null ? <Badge tone="good">In the pool</Badge> : <Badge tone="warn">Inline</Badge>,
  },
  { id: "slots", header: "Slots in use", isNumeric: true, cell: (row) => `${row.turns} / ${row.turnSlots}` },
  { id: "memory", header: "Memory", isNumeric: true, hideBelow: "sm", cell: (row) => formatBytes(row.memoryBytes) },
  {
    id: "started",
    header: "Started",
    isNumeric: true,
    hideBelow: "sm",
    cell: (row) => <RelativeTime at={row.startedAtMs} />,
  },
];

export function Workers() {
  const query = useQuery(trpc.overview.queryOptions());
  const empty = (
    <EmptyState icon={ServerOff} title="No worker is running" description='Start one with "crawldeck worker".' />
  );
  return (
    <Card
      isFlush
      title="Workers"
      description="Those heard from in the last ten seconds. A slot holds one domain's turn."
    >
      <Loaded query={query}>
        {({ workers }) => (
          <DataTable label="Workers" columns={COLUMNS} rows={workers} rowKey={(row) => row.id} empty={empty} />
        )}
      </Loaded>
    </Card>
  );
}
