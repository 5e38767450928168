import type { Field } from "@crawldeck/model/fields";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { NOT_LIVE, type Outputs, trpc } from "@/api/trpc";
import { plural } from "@/format/number";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { href } from "@/ui/link";
import { Loaded } from "@/ui/states";
import { CaptureHeader } from "./capture-header";
import { COMPARISON_GRID, FieldComparison } from "./field-comparison";
import { rulesOf } from "./replay-words";
import { ShopChange } from "./shop-change";

export function ReplayPageScreen({ id, url, at, field }: { id: string; url: string; at: string; field: Field | null }) {
  const { data: replay } = useQuery(trpc.replays.get.queryOptions({ id }, NOT_LIVE));
  const query = useQuery(trpc.replays.page.queryOptions({ id, url, at }, NOT_LIVE));
  const back = { href: href("/replays", { id }), label: `Replay ${id}` };
  return (
    <>
      <CaptureHeader title={query.data?.name} back={back} domain={replay?.domain} url={url} at={at} />
      <Card
        title="Does our fix work?"
        description="The same capture, as it was extracted then and as this replay extracts it"
        isFlush
      >
        <Loaded query={query}>
          {(page) => <Comparison page={page} field={field ?? "price"} nowRules={replay ? rulesOf(replay) : ""} />}
        </Loaded>
      </Card>
      {replay && <ShopChange domain={replay.domain} url={url} at={at} field={field ?? "price"} replayId={id} />}
    </>
  );
}

function Comparison({ page, field, nowRules }: { page: Outputs["replays"]["page"]; field: Field; nowRules: string }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = page.fields.filter((each) => showsAll || each.change !== "same" || each.field === field);
  const hidden = page.fields.length - shown.length;
  return (
    <>
      <div className={`${COMPARISON_GRID} bg-subtle/50 py-2 font-medium text-muted text-xs`}>
        <span className="pl-5 max-md:hidden">Field</span>
        <span>Then, with {rulesOf(page)}</span>
        <span>Now, with {nowRules}</span>
      </div>
      {shown.map((compared) => (
        <FieldComparison key={compared.field} compared={compared} isOpen={compared.field === field} />
      ))}
      {page.variantsDiffer && <p className="border-t px-4 py-2 text-muted">The variants differ too.</p>}
      {hidden > 0 && (
        <div className="border-t px-2 py-1.5">
          <Button variant="ghost" size="sm" onClick={() => setShowsAll(true)}>
            Show {plural(hidden, "field")} with no change
          </Button>
        </div>
      )}
    </>
  );
}
