import { useMutation, useQuery } from "@tanstack/react-query";
import { toast } from "sonner";
import { type Outputs, trpc } from "@/api/trpc";
import { formatCount, plural } from "@/format/number";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { RelativeTime } from "@/ui/relative-time";
import { Loaded } from "@/ui/states";

type Queue = Outputs["jobs"]["list"][number];

const FAILURES_SHOWN = 5;

const COLUMNS: Column<Queue>[] = [
  { id: "queue", header: "Queue", isWide: true, className: "capitalize", cell: (row) => row.queue },
  { id: "waiting", header: "Waiting", isNumeric: true, cell: (row) => formatCount(row.waiting) },
  { id: "active", header: "Active", isNumeric: true, cell: (row) => formatCount(row.active) },
  {
    id: "failed",
    header: "Failed",
    isNumeric: true,
    cell: ({ failures }) => (failures.length > 0 ? <Badge tone="bad">{failures.length}</Badge> : 0),
  },
];

function Failure({ queue, failure }: { queue: Queue["queue"]; failure: Queue["failures"][number] }) {
  const retry = useMutation(trpc.jobs.retry.mutationOptions({ onSuccess: () => toast.success("The job is queued.") }));
  return (
    <div className="flex items-center gap-4 border-t px-4 py-2">
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere line-clamp-3">{failure.message}</p>
        <p className="text-muted text-xs">
          {queue}-{failure.jobId} failed {plural(failure.runs, "time")}, last <RelativeTime at={failure.failedAtMs} />
        </p>
      </div>
      <Button size="sm" isBusy={retry.isPending} onClick={() => retry.mutate({ queue, id: failure.jobId })}>
        Retry now
      </Button>
    </div>
  );
}

export function JobQueues() {
  const query = useQuery(trpc.jobs.list.queryOptions());
  return (
    <Card isFlush title="Job queues" description="BullMQ. A failed job runs again by itself while its work is due.">
      <Loaded query={query}>
        {(queues) => (
          <>
            <DataTable label="Job queues" columns={COLUMNS} rows={queues} rowKey={(row) => row.queue} />
            {queues.flatMap(({ queue, failures }) =>
              failures
                .slice(0, FAILURES_SHOWN)
                .map((failure) => <Failure key={`${queue}-${failure.jobId}`} queue={queue} failure={failure} />),
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
