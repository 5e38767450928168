import { ScanSearch } from "lucide-react";
import { PageCell } from "@/features/replays/page-cell";
import { type Row, TestCard, TestedPages, TestedValue, type TestQuery } from "@/features/rules/test-results";
import { formatCount, plural } from "@/format/number";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import type { Column } from "@/ui/data-table";
import { href } from "@/ui/link";
import { EmptyState } from "@/ui/states";

const HEADING = { title: "Values on archived pages", description: "A sample of the newest product pages" };

const COLUMNS: Column<Row>[] = [
  {
    id: "page",
    header: "Page",
    isWide: true,
    cell: ({ name, url }) => <PageCell name={name} url={url} to={href("/inspect", { url })} />,
  },
  {
    id: "value",
    header: "Value",
    className: "max-w-40 truncate font-medium sm:min-w-56 sm:max-w-80",
    cell: (row) => <TestedValue {...row} />,
  },
];

const productsOf = (pages: Row[]) => pages.filter(({ isProduct }) => isProduct);

function Found({ pages }: { pages: Row[] }) {
  const found = pages.filter(({ value }) => value !== null).length;
  return (
    pages.length > 0 && (
      <Badge tone={found > 0 ? "good" : "warn"}>
        Found on {formatCount(found)} of {plural(pages.length, "page")}
      </Badge>
    )
  );
}

/** What a field that is being defined would read. `query` is null until it has a selector. */
export function FieldPreview({ query, isTesting }: { query: TestQuery | null; isTesting: boolean }) {
  if (!query) {
    return (
      <Card {...HEADING} isFlush>
        <EmptyState
          icon={ScanSearch}
          title="Type a selector"
          description="What it reads appears here. Nothing is fetched from the shop."
        />
      </Card>
    );
  }
  return (
    <TestCard
      {...HEADING}
      query={query}
      isTesting={isTesting}
      summarize={({ pages }) => <Found pages={productsOf(pages)} />}
    >
      {({ pages }) => <TestedPages pages={productsOf(pages)} columns={COLUMNS} />}
    </TestCard>
  );
}
