import { LoaderCircle } from "lucide-react";
import { type ComponentProps, useState } from "react";
import type { Inputs, Outputs } from "@/api/trpc";
import { FieldValue } from "@/features/replays/field-value";
import { PageCell } from "@/features/replays/page-cell";
import { FIELD_LABELS } from "@/format/field";
import { formatCount } from "@/format/number";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { cn } from "@/ui/cn";
import { type Column, DataTable } from "@/ui/data-table";
import { href } from "@/ui/link";
import { EmptyState, Loaded } from "@/ui/states";

type Test = Outputs["rules"]["test"];
type Result = NonNullable<Test["result"]>;
type Row = Result["pages"][number];
type Trial = Inputs["rules"]["suggest"];

const FIRST_ROWS = 10;
const OUTCOMES = {
  regressed: ["Regression", "bad"],
  failing: ["Still failing", "warn"],
  recovered: ["Recovered", "good"],
  unchanged: ["Unchanged", "neutral"],
} as const;

interface TestResultsProps {
  query: ComponentProps<typeof Loaded<Test>>["query"];
  trial: Trial;
  isTesting: boolean;
}

export function TestResults({ query, trial, isTesting }: TestResultsProps) {
  const result = query.data?.result;
  const summary = isTesting ? (
    <span className="flex h-5 items-center gap-1.5 text-muted text-xs">
      <LoaderCircle className="size-3.5 motion-safe:animate-spin" />
      Testing
    </span>
  ) : (
    result && <Summary result={result} />
  );
  return (
    <Card
      className="lg:row-span-2"
      title="Test on archived pages"
      description="A sample of failing and healthy pages, regressions first"
      actions={<div role="status">{summary}</div>}
      isFlush
    >
      <div aria-busy={isTesting} className={cn(isTesting && result && "opacity-60")}>
        <Loaded query={query}>
          {({ result: loaded }) =>
            loaded ? (
              <Pages pages={loaded.pages} trial={trial} />
            ) : (
              <EmptyState title="The draft cannot be tested yet" description="Its fault is named under the editor." />
            )
          }
        </Loaded>
      </div>
    </Card>
  );
}

function Summary({ result: { failing, recovered, regressed, pages } }: { result: Result }) {
  return (
    <span className="flex flex-wrap gap-2">
      {failing > 0 && (
        <Badge tone={recovered === failing ? "good" : "warn"}>
          {formatCount(recovered)} of {formatCount(failing)} recovered
        </Badge>
      )}
      <Badge tone={regressed > 0 ? "bad" : "neutral"}>
        {formatCount(regressed)} of {formatCount(pages.length)} regressed
      </Badge>
    </span>
  );
}

function Pages({ pages, trial: { domain, field } }: { pages: Row[]; trial: Trial }) {
  const [showsAll, setShowsAll] = useState(false);
  const harmOf = ({ changes }: Row) => changes.find(({ change }) => change !== "gained");
  const columns: Column<Row>[] = [
    {
      id: "page",
      header: "Page",
      isWide: true,
      cell: ({ name, url, at }) => <PageCell name={name} url={url} to={href("/replays", { domain, url, at, field })} />,
    },
    {
      id: "outcome",
      header: "Outcome",
      cell: ({ outcome }) => <Badge tone={OUTCOMES[outcome][1]}>{OUTCOMES[outcome][0]}</Badge>,
    },
    {
      id: "known",
      header: "Last known",
      hideBelow: "sm",
      className: "max-w-36 truncate text-muted",
      cell: (row) =>
        row.becameProduct ? "no product" : <FieldValue>{harmOf(row)?.before ?? row.lastKnown ?? row.value}</FieldValue>,
    },
    {
      id: "value",
      header: "These rules",
      className: "max-w-24 truncate sm:max-w-52",
      cell(row) {
        const harm = harmOf(row);
        const refusal = row.rejected && `“${row.rejected.raw}”: ${row.rejected.reason}`;
        if (!harm && row.value === null && refusal) return <span title={refusal}>{refusal}</span>;
        return (
          <>
            {harm && harm.field !== field && <span className="text-muted">{FIELD_LABELS[harm.field]}: </span>}
            <FieldValue>{harm ? harm.after : row.value}</FieldValue>
          </>
        );
      },
    },
  ];
  const empty = (
    <EmptyState
      title="No archived pages to test on"
      description="Choose another day, or wait for the crawl to fetch some."
    />
  );
  return (
    <>
      <DataTable
        label="Tested pages"
        columns={columns}
        rows={showsAll ? pages : pages.slice(0, FIRST_ROWS)}
        rowKey={({ url, at }) => url + at}
        empty={empty}
      />
      {!showsAll && pages.length > FIRST_ROWS && (
        <div className="border-t px-2 py-1.5">
          <Button variant="ghost" size="sm" onClick={() => setShowsAll(true)}>
            Show all {pages.length} pages
          </Button>
        </div>
      )}
    </>
  );
}
