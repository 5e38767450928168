import { ChevronLeft, ChevronRight } from "lucide-react";
import { formatCount } from "@/format/number";
import { Button } from "./button";
import type { TableState } from "./use-table-state";

interface PagerProps {
  state: TableState;
  shown: number;
  /** Absent where counting would be slow: a full page then means that there may be more. */
  total?: number;
}

export function Pager({ state: { offset, limit, setPage }, shown, total }: PagerProps) {
  const hasNext = total === undefined ? shown === limit : offset + limit < total;
  if (offset === 0 && !hasNext) return null;
  const page = offset / limit;
  return (
    <div className="flex items-center justify-end gap-1 border-t px-4 py-1.5 text-muted text-xs tabular-nums">
      <span className="mr-auto">
        {shown > 0 && `${formatCount(offset + 1)}–${formatCount(offset + shown)}`}
        {shown > 0 && total !== undefined && ` of ${formatCount(total)}`}
      </span>
      <Button
        variant="ghost"
        size="icon"
        aria-label="Previous page"
        disabled={page === 0}
        onClick={() => setPage(page - 1)}
      >
        <ChevronLeft />
      </Button>
      <Button variant="ghost" size="icon" aria-label="Next page" disabled={!hasNext} onClick={() => setPage(page + 1)}>
        <ChevronRight />
      </Button>
    </div>
  );
}
