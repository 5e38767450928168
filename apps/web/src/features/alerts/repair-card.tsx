import { labelOf } from "@crawldeck/model/fields";
import { hasUnmendedDay, unmendedSentence } from "@crawldeck/model/repair";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Undo2, WandSparkles } from "lucide-react";
import { type Outputs, trpc } from "@/api/trpc";
import { formatCount, plural } from "@/format/number";
import { formatDateTime } from "@/format/time";
import { formatPath } from "@/format/url";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { href, Link } from "@/ui/link";
import { Meter } from "@/ui/meter";
import { Notice } from "@/ui/notice";
import type { AlertDetail } from "./alert-badges";

type Repair = NonNullable<Outputs["alerts"]["fix"]>;
type Fix = NonNullable<Repair["fix"]>;

function RepairButton({ id }: { id: string }) {
  const repair = useMutation(trpc.alerts.repair.mutationOptions());
  return (
    <Button variant="primary" isBusy={repair.isPending} onClick={() => repair.mutate({ id })}>
      <WandSparkles /> Repair
    </Button>
  );
}

function UndoButton({ id }: { id: string }) {
  const undo = useMutation(trpc.alerts.undoRepair.mutationOptions());
  return (
    // The second half of a double click on Repair can land here.
    <Button isBusy={undo.isPending} onClick={({ detail }) => detail < 2 && undo.mutate({ id })}>
      <Undo2 /> Undo the repair
    </Button>
  );
}

/** The search for an alert's fix, its proof, and the repair from its start to its undo. */
export function RepairCard({ alert }: { alert: AlertDetail }) {
  const { id, kind, resolvedAt } = alert;
  const { data: repair } = useQuery({
    ...trpc.alerts.fix.queryOptions({ id }),
    refetchInterval: ({ state }) => (/^(repairing|undoing)$/.test(state.data?.state ?? "") ? 500 : false),
  });
  if (repair === undefined) return null;
  if (!repair?.fix) {
    if (resolvedAt || (!repair && kind !== "fill-rate" && kind !== "wrong-value")) return null;
    return repair ? (
      <Notice title="No fix found">{repair.reason} Nothing was changed.</Notice>
    ) : (
      <Notice title="Looking for a fix">A worker tries rules on the archived pages. The shop gets no request.</Notice>
    );
  }
  if (alert.resolution === "accepted" && repair.state === "found") return null;
  const isOffered = repair.state === "found" || repair.state === "undone";
  return (
    <>
      {isOffered ? (
        <Offer alert={alert} repair={repair} fix={repair.fix} />
      ) : (
        <Course repair={repair} fix={repair.fix} />
      )}
      {alert.domain && <SenderNotice domain={alert.domain} />}
      <Proof fix={repair.fix} searchedAt={repair.searchedAt} />
    </>
  );
}

function SenderNotice({ domain }: { domain: string }) {
  return (
    useQuery(trpc.domains.get.queryOptions({ domain })).data?.supply && (
      <Notice title="Mend your crawler's parser too">
        A repair puts history right. The products that your crawler sends are still taken as they come.
      </Notice>
    )
  );
}

function Offer({ alert, repair, fix }: { alert: AlertDetail; repair: Repair; fix: Fix }) {
  const first =
    fix.additions.length > 0 ? "publishes the fix and mends history" : "mends history with the present rules";
  return (
    <Notice tone={fix.weakness ? "warn" : "accent"} title={repair.summary} actions={<RepairButton id={alert.id} />}>
      {repair.state === "undone" && `The repair was undone by ${repair.author}, ${formatDateTime(repair.finishedAt)}. `}
      Repair {first}, from {alert.onsetAt.slice(0, 10)} (UTC) on. You can undo it.
      {fix.weakness && <p className="mt-1 font-medium">Check it first. {fix.weakness}</p>}
    </Notice>
  );
}

function Course({ repair, fix }: { repair: Repair; fix: Fix }) {
  const { alertId, state, replay, error, rulesVersion, refetched } = repair;
  const trouble = error && `The last step failed and will be tried again: ${error}`;
  if (state === "undoing")
    return (
      <Notice tone="accent" title="Undoing the repair">
        {trouble}
      </Notice>
    );
  const published = rulesVersion === null ? "" : `Published rules version ${rulesVersion}. `;
  if (state === "repairing") {
    const [doing, value, max] =
      replay?.written == null
        ? ["reading archived pages", replay?.pages ?? 0, replay?.total ?? 0]
        : ["writing history", replay.written, replay.differing];
    const count = replay ? `, ${formatCount(value)} of ${formatCount(max)}` : "";
    return (
      <Notice tone="accent" title={`Repairing: ${doing}${count}`} actions={<UndoButton id={alertId} />}>
        {published}
        {trouble}
        <Meter label="Repair" className="my-1.5 min-w-48 bg-surface" value={value} max={max} />
      </Notice>
    );
  }
  const left = fix.broken - fix.recovered;
  const isPartial = left > 0 || Boolean(replay?.unreadable) || hasUnmendedDay(fix);
  const unmended = unmendedSentence(fix);
  const title = `${isPartial ? "Partly repaired" : "Repaired"}${replay ? `: backfilled ${plural(replay.written ?? 0, "observation")} from ${replay.from}` : ""}`;
  return (
    <Notice
      tone={isPartial || unmended ? "warn" : "good"}
      title={title}
      actions={replay && <UndoButton id={alertId} />}
    >
      By {repair.author}, {formatDateTime(repair.finishedAt)}. {published}
      {refetched > 0 ? `Queued ${plural(refetched, "product")} to be fetched again. ` : "Nothing was fetched again. "}
      {left > 0 && `The fix does not reach ${plural(left, "product")}. `}
      {unmended && `${unmended} `}
      {Boolean(replay?.unreadable) && `${plural(replay?.unreadable ?? 0, "capture")} could not be read. `}
      {replay && (
        <Link className="underline" href={href("/replays", { id: replay.id })}>
          See every change
        </Link>
      )}
    </Notice>
  );
}

function Proof({ fix, searchedAt }: { fix: Fix; searchedAt: string }) {
  const columns: Column<Fix["examples"][number]>[] = [
    {
      id: "page",
      header: "Page",
      isWide: true,
      cell: ({ url, name }) => (
        <Link look="row" href={href("/inspect", { url })}>
          {name ?? formatPath(url)}
        </Link>
      ),
    },
    { id: "known", header: "Before", cell: ({ known }) => <Value text={known} /> },
    { id: "stored", header: "Broken", cell: ({ stored }) => <Value text={stored} /> },
    { id: "fixed", header: "Fixed", cell: ({ fixed }) => <Value text={fixed} /> },
  ];
  const sale = fix.hasMoved ? " Most prices have moved since the break, as in a sale." : "";
  const description = `Tried on ${plural(fix.broken, "broken product")} and ${plural(fix.healthy, "healthy page")}, ${formatDateTime(searchedAt)}.${sale}`;
  return (
    <Card isFlush title="The fix and its proof" description={description}>
      <ul className="divide-y border-b">
        {fix.fields.map(({ field, broken, recovered }) => (
          <li key={field} className="flex flex-wrap items-baseline gap-x-4 gap-y-1 px-4 py-2">
            <span className="font-medium">{labelOf(field)}</span>
            <span className="tabular-nums">
              {formatCount(recovered)} of {formatCount(broken)} recovered
            </span>
            {fix.additions
              .flatMap((addition) => (addition.field === field ? addition.rules : []))
              .map((rule) => JSON.stringify(rule))
              .map((rule) => (
                <code key={rule} className="wrap-anywhere text-muted text-xs">
                  {rule}
                </code>
              ))}
          </li>
        ))}
      </ul>
      <DataTable
        label="Repaired examples"
        columns={columns}
        rows={fix.examples.slice(0, 3)}
        rowKey={({ url }) => url}
      />
    </Card>
  );
}

function Value({ text }: { text: string | null }) {
  return (
    <span className={text === null ? "text-muted" : "block max-w-40 truncate tabular-nums"}>{text ?? "Missing"}</span>
  );
}
