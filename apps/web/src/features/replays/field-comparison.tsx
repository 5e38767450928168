import { labelOf } from "@crawldeck/model/fields";
import { ChevronRight } from "lucide-react";
import type { Outputs } from "@/api/trpc";
import { formatPercent } from "@/format/number";
import { Badge } from "@/ui/badge";
import { Excerpt } from "./excerpt";
import { FieldValue } from "./field-value";
import { ChangeBadge } from "./replay-words";

type Compared = Outputs["replays"]["page"]["fields"][number];

export const COMPARISON_GRID = "grid grid-cols-2 gap-x-4 gap-y-1 px-4 md:grid-cols-[12rem_minmax(0,1fr)_minmax(0,1fr)]";

/** A field's value then and now. It opens to every strategy's candidate, each with its excerpt. */
export function FieldComparison({ compared, isOpen }: { compared: Compared; isOpen: boolean }) {
  const { field, change, before, after } = compared;
  const sides = Object.entries({ Then: before, Now: after });
  return (
    <details open={isOpen} className="group border-t">
      <summary className={`${COMPARISON_GRID} cursor-pointer list-none py-2 -outline-offset-2 hover:bg-subtle/60`}>
        <span className="flex items-center gap-1.5 font-medium max-md:col-span-2">
          <ChevronRight className="size-3.5 text-muted group-open:rotate-90" />
          {labelOf(field)}
          {change !== "same" && <ChangeBadge change={change} />}
        </span>
        {sides.map(([label, { value, strategy, wasSought }]) => (
          <span key={label} className="flex min-w-0 items-center gap-2">
            <span className="truncate">
              <FieldValue none={wasSought ? undefined : "not looked for"}>{value}</FieldValue>
            </span>
            {strategy && <Badge className="max-sm:hidden">{strategy}</Badge>}
          </span>
        ))}
      </summary>
      <div className={`${COMPARISON_GRID} gap-y-3 pt-1 pb-4 max-md:grid-cols-1`}>
        <span className="pl-5 text-muted text-xs max-md:hidden">Candidates</span>
        {sides.map(([label, side]) => (
          <Candidates key={label} label={label} side={side} />
        ))}
      </div>
    </details>
  );
}

function Candidates({ label, side }: { label: string; side: Compared["before"] }) {
  const { wasSought, rejected } = side;
  const candidates = wasSought ? side.candidates : [];
  const distinct = [...new Map(candidates.map((each) => [`${each.strategy} ${each.where} ${each.value}`, each]))];
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <p className="-mb-2 font-medium text-muted text-xs md:hidden">{label}</p>
      {candidates.length + rejected.length === 0 && (
        <p className="text-muted">{wasSought ? "No strategy found a value." : "The field was not defined."}</p>
      )}
      {distinct.map(([key, candidate]) => (
        <div key={key} className="flex flex-col gap-1.5">
          <p className="flex items-center gap-2">
            <Badge>{candidate.strategy}</Badge>
            <span className="truncate font-medium tabular-nums">{candidate.value}</span>
            <span className="ml-auto shrink-0 text-muted text-xs">{formatPercent(candidate.confidence)} sure</span>
          </p>
          <Excerpt candidate={candidate} />
        </div>
      ))}
      {[...new Set(rejected.map(({ strategy, raw, reason }) => `${strategy} found “${raw}”, but ${reason}.`))].map(
        (text) => (
          <p key={text} className="wrap-anywhere">
            <Badge tone="warn">Rejected</Badge> {text}
          </p>
        ),
      )}
    </div>
  );
}
