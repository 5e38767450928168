import { FAILURE_CAUSES, type FailureCause } from "@crawldeck/model/failure";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { MailCheck } from "lucide-react";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import { useState } from "react";
import { toast } from "sonner";
import { type Outputs, trpc } from "@/api/trpc";
import { CAUSE_LABELS } from "@/format/failure";
import { formatCount, formatDecimal, plural } from "@/format/number";
import { formatDuration } from "@/format/time";
import { formatPath } from "@/format/url";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { ConfirmDialog } from "@/ui/dialog";
import { FormField, Select } from "@/ui/input";
import { href, Link } from "@/ui/link";
import { RelativeTime } from "@/ui/relative-time";
import { Segmented } from "@/ui/segmented";
import { EmptyState, Loaded } from "@/ui/states";
import { useTableState } from "@/ui/use-table-state";

const SPREADS_SECONDS = [5, 60, 600, 3600, 6 * 3600, 86_400];

const COLUMNS: Column<Outputs["deadLetters"]["list"][number]>[] = [
  {
    id: "url",
    header: "URL",
    isWide: true,
    cell: ({ url, detail }) => (
      <>
        <Link look="row" href={href("/inspect", { url })}>
          {formatPath(url)}
        </Link>
        <p className="truncate text-muted text-xs">{detail}</p>
      </>
    ),
  },
  { id: "cause", header: "Cause", cell: ({ cause }) => cause && <Badge>{CAUSE_LABELS[cause]}</Badge> },
  { id: "at", header: "Gave up", isNumeric: true, hideBelow: "sm", cell: (row) => <RelativeTime at={row.failedAt} /> },
];

function Retry({ domain, cause, count }: { domain: string; cause: FailureCause | undefined; count: number }) {
  const [spreadSeconds, setSpread] = useState(600);
  const retry = useMutation(
    trpc.deadLetters.retry.mutationOptions({
      onSuccess: (queued) => toast.success(`${plural(queued, "URL")} will be tried again.`),
    }),
  );
  return (
    <ConfirmDialog
      trigger={
        <Button variant="primary" disabled={count === 0}>
          Retry {formatCount(count)}
        </Button>
      }
      title={`Retry ${plural(count, "dead letter")}?`}
      description="Each gets five new attempts, starting at a random moment, so the shop sees no burst."
      confirmLabel="Retry"
      onConfirm={() => retry.mutateAsync({ domain, cause, spreadSeconds })}
    >
      <FormField
        label="Spread over"
        hint={`About ${formatDecimal((count / spreadSeconds) * 60)} a minute, within the domain's rate.`}
      >
        <Select value={spreadSeconds} onChange={(event) => setSpread(Number(event.target.value))}>
          {SPREADS_SECONDS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {formatDuration(seconds * 1000)}
            </option>
          ))}
        </Select>
      </FormField>
    </ConfirmDialog>
  );
}

export function DeadLetters({ domain }: { domain: string }) {
  const [chosen, choose] = useQueryState("cause", parseAsStringLiteral(FAILURE_CAUSES));
  const table = useTableState();
  const causes = useQuery(trpc.deadLetters.causes.queryOptions({ domain })).data ?? [];
  const cause = causes.find((each) => each.cause === chosen)?.cause ?? undefined;
  const query = useQuery(
    trpc.deadLetters.list.queryOptions(
      { domain, cause, offset: table.offset, limit: table.limit },
      { placeholderData: keepPreviousData },
    ),
  );
  const count = causes.reduce((sum, each) => sum + (!cause || each.cause === cause ? each.count : 0), 0);
  const options = causes.flatMap((each) =>
    each.cause ? [{ value: each.cause, label: `${CAUSE_LABELS[each.cause]} ${formatCount(each.count)}` }] : [],
  );

  function filter(value: FailureCause | "all") {
    void choose(value === "all" ? null : value);
    table.setPage(0);
  }

  const actions = causes.length > 0 && (
    <>
      <Segmented
        label="Cause"
        value={cause ?? "all"}
        onChange={filter}
        options={[{ value: "all", label: "All" }, ...options]}
      />
      <Retry domain={domain} cause={cause} count={count} />
    </>
  );
  return (
    <Card
      isFlush
      title="Dead letters"
      description="URLs that failed for good while the shop was otherwise well"
      actions={actions}
    >
      <Loaded query={query}>
        {(rows) => (
          <DataTable
            label="Dead letters"
            columns={COLUMNS}
            rows={rows}
            rowKey={(row) => row.url}
            state={table}
            total={count}
            empty={<EmptyState icon={MailCheck} title="No dead letters" />}
          />
        )}
      </Loaded>
    </Card>
  );
}
