import { type Field, labelOf } from "@crawldeck/model/fields";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { NOT_LIVE, type Outputs, trpc } from "@/api/trpc";
import { formatDateTime } from "@/format/time";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { EmptyState, Loaded } from "@/ui/states";
import type { CaptureName } from "./capture-preview";
import { Excerpt } from "./excerpt";
import { HtmlDiff } from "./html-diff";

type Trace = NonNullable<Outputs["captures"]["trace"]>;

/** A URL's last good capture beside this one: first the place of the value, then the whole page. */
export function ShopChange({
  field,
  replayId,
  alertId,
  ...capture
}: CaptureName & { field: Field; replayId?: string; alertId?: string }) {
  const query = useQuery(trpc.captures.trace.queryOptions({ ...capture, field, replayId, alertId }, NOT_LIVE));
  return (
    <>
      <Card title="What did the shop change?" description="The same URL's last good capture, beside this one">
        <Loaded query={query}>
          {(trace) =>
            trace ? (
              <Places trace={trace} label={labelOf(field)} at={capture.at} />
            ) : (
              <EmptyState
                title="Nothing to compare with"
                description={`No earlier capture of this URL had a value for ${labelOf(field)}.`}
              />
            )
          }
        </Loaded>
      </Card>
      {query.data && <HtmlDiff key={capture.url + capture.at} {...capture} beforeAt={query.data.goodAt} />}
    </>
  );
}

function Places({ trace: { goodAt, value, before, after }, label, at }: { trace: Trace; label: string; at: string }) {
  return (
    <div className="grid gap-4 md:grid-cols-2">
      <Side
        heading="Where it stood"
        at={goodAt}
        label={label}
        value={value}
        badge={before && <Badge>{before.strategy}</Badge>}
      >
        {before && <Excerpt candidate={before} />}
      </Side>
      {after.state === "absent" ? (
        <Side heading="Where it stands now" at={at} label={label} value="not found">
          <p className="wrap-anywhere rounded-md border border-dashed px-2.5 py-2 text-muted">
            “{value}” stands nowhere in this capture's text, attributes or scripts. It has changed, or it has left the
            page.
          </p>
        </Side>
      ) : (
        <Side
          heading="Where it stands now"
          at={at}
          label={label}
          value={after.place.value}
          badge={
            after.state === "found" ? (
              <Badge tone="warn">No rule reads it</Badge>
            ) : (
              <Badge>{after.place.strategy}</Badge>
            )
          }
        >
          <Excerpt candidate={after.place} />
        </Side>
      )}
    </div>
  );
}

interface SideProps {
  heading: string;
  at: string;
  label: string;
  value: string;
  badge?: ReactNode;
  children: ReactNode;
}

function Side({ heading, at, label, value, badge, children }: SideProps) {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <h3 className="font-medium text-muted text-xs">
        {heading} · {formatDateTime(at)}
      </h3>
      <p className="flex items-center gap-2">
        <span className="truncate">
          {label} <span className="font-semibold tabular-nums">{value}</span>
        </span>
        {badge}
      </p>
      {children}
    </div>
  );
}
