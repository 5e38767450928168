import type { DiffLine, DiffRow } from "@crawldeck/model/html-diff";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { UnfoldVertical } from "lucide-react";
import { useState } from "react";
import { NOT_LIVE, trpc } from "@/api/trpc";
import { formatCount, plural } from "@/format/number";
import { formatDateTime } from "@/format/time";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { cn } from "@/ui/cn";
import { EmptyState, Loaded } from "@/ui/states";
import type { CaptureName } from "./capture-preview";

const DEEPEST_INDENT = 10;
const SIDES = {
  before: { sign: "−", line: "bg-bad-soft", word: "bg-bad/20" },
  after: { sign: "+", line: "bg-good-soft", word: "bg-good/20" },
};

export function HtmlDiff(captures: CaptureName & { beforeAt: string }) {
  const [unfold, setUnfold] = useState<number[]>([]);
  const [starts, setStarts] = useState<number[]>([]);
  const view = { unfold, from: starts.at(-1) ?? 0 };
  const query = useQuery(
    trpc.captures.diff.queryOptions({ ...captures, view }, { ...NOT_LIVE, placeholderData: keepPreviousData }),
  );
  const counts =
    query.data &&
    `${plural(query.data.removed, "line")} removed and ${formatCount(query.data.added)} added, after formatting`;
  return (
    <Card title="HTML diff" description={counts} isFlush>
      <Loaded query={query}>
        {({ rows, next, added, removed }) =>
          added + removed === 0 ? (
            <EmptyState title="The two captures have the same markup" />
          ) : (
            <>
              <div className="grid grid-cols-2 border-b bg-subtle/50 py-2 font-medium text-muted text-xs">
                <span className="px-4">− Last good, {formatDateTime(captures.beforeAt)}</span>
                <span className="px-4">+ This capture, {formatDateTime(captures.at)}</span>
              </div>
              <div className="font-mono text-xs">
                {rows.map((row) => (
                  <Row key={keyOf(row)} row={row} onUnfold={(id) => setUnfold([...unfold, id])} />
                ))}
              </div>
              {(next !== null || starts.length > 0) && (
                <div className="flex justify-end gap-2 border-t px-4 py-2">
                  <Button size="sm" disabled={starts.length === 0} onClick={() => setStarts(starts.slice(0, -1))}>
                    Earlier lines
                  </Button>
                  <Button
                    size="sm"
                    disabled={next === null}
                    onClick={() => next !== null && setStarts([...starts, next])}
                  >
                    Later lines
                  </Button>
                </div>
              )}
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function keyOf(row: DiffRow): string {
  return row.kind === "fold" ? `fold ${row.id}` : `${row.before?.number} ${row.after?.number}`;
}

function Row({ row, onUnfold }: { row: DiffRow; onUnfold(id: number): void }) {
  if (row.kind === "fold") {
    return (
      <button
        type="button"
        onClick={() => onUnfold(row.id)}
        className="flex h-7 w-full items-center gap-2 bg-subtle px-4 font-sans text-muted -outline-offset-2 hover:text-ink"
      >
        <UnfoldVertical className="size-3.5" />
        {plural(row.lines, "unchanged line")}
      </button>
    );
  }
  // A phone has no room for two columns of markup, so there a changed line stands under its old form.
  const isChanged = row.kind === "changed";
  return (
    <div className="grid md:grid-cols-2 md:divide-x">
      <Line line={row.before} look={isChanged ? SIDES.before : null} className={cn(!isChanged && "max-md:hidden")} />
      <Line line={row.after} look={isChanged ? SIDES.after : null} />
    </div>
  );
}

function Line({
  line,
  look,
  className,
}: {
  line: DiffLine | null;
  look: (typeof SIDES)["after"] | null;
  className?: string;
}) {
  if (!line) return <div className="bg-subtle/50 max-md:hidden" />;
  return (
    <div className={cn("flex min-w-0 py-px pr-2", look?.line, className)}>
      <span className="w-11 shrink-0 select-none pr-1 text-right text-muted tabular-nums">{line.number}</span>
      <span className="w-4 shrink-0 select-none text-center">{look?.sign}</span>
      <span className="wrap-anywhere min-w-0" style={{ paddingLeft: `${Math.min(line.depth, DEEPEST_INDENT)}ch` }}>
        {line.parts.map(({ text, isChanged }, index) => (
          <span key={index} className={cn(isChanged && [look?.word, "rounded-sm font-semibold"])}>
            {text}
          </span>
        ))}
      </span>
    </div>
  );
}
