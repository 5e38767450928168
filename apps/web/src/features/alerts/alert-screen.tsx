import { DAY_MS, dayOf } from "@crawldeck/model/day";
import { labelOf } from "@crawldeck/model/fields";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CheckCheck, FileDiff } from "lucide-react";
import { useState } from "react";
import { trpc } from "@/api/trpc";
import { DomainName } from "@/features/domains/domain-name";
import { FillRateChart } from "@/features/drift/fill-rate-chart";
import { DeliveryLog } from "@/features/notifications/delivery-log";
import { FixExtractionLink } from "@/features/rules/fix-extraction-link";
import { plural } from "@/format/number";
import { formatDateTime } from "@/format/time";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/dialog";
import { FormField, Input } from "@/ui/input";
import { href, Link } from "@/ui/link";
import { PageHeader } from "@/ui/page-header";
import { Loaded } from "@/ui/states";
import { AcknowledgeButton } from "./acknowledge";
import { AlertAdvice } from "./alert-advice";
import { AlertBadges, type AlertDetail, alertSentence, alertTitle } from "./alert-badges";
import { FailingPages, FindingStats, OtherFindings, shopChangeHref } from "./alert-evidence";
import { AlertTimeline } from "./alert-timeline";
import { NoteInput } from "./note-input";
import { RepairCard } from "./repair-card";
import { SilenceDialog } from "./silence-dialog";
import { WaitingProducts } from "./waiting-products";

/** What accepting does, and the words of the button that does it. */
function effectOf({ findings, subject, waiting }: AlertDetail): { effects: string[]; label: string } {
  const fields = new Set(findings.filter(({ recovered }) => !recovered).map(({ field }) => labelOf(field)));
  const baseline =
    fields.size > 0
      ? [`The shop learns a new baseline for ${[...fields].join(", ")}. The pages that fail now raise no alert again.`]
      : [];
  if (waiting?.isBarren)
    return { effects: ["This shop raises no alert again for having no product."], label: "Accept" };
  if (!waiting?.total) return { effects: baseline, label: fields.size > 0 ? "Reset the baseline" : "Accept" };
  const products = plural(waiting.total, "product");
  const later = "So will those that show the same change at their next visit.";
  return subject === "values"
    ? {
        effects: [`${products} will be published with the held values.`, later, ...baseline],
        label: `Publish ${products}`,
      }
    : { effects: [`${products} will be marked as gone.`, later, ...baseline], label: `Mark ${products} as gone` };
}

function AcceptDialog({ alert }: { alert: AlertDetail }) {
  const accept = useMutation(trpc.alerts.accept.mutationOptions());
  const [note, setNote] = useState("");
  const { effects, label } = effectOf(alert);
  return (
    <ConfirmDialog
      title="Accept this as normal?"
      description={["The alert is resolved.", ...effects, "This cannot be undone."].join(" ")}
      confirmLabel={label}
      onConfirm={() => accept.mutateAsync({ id: alert.id, note })}
      trigger={
        <Button>
          <CheckCheck /> Accept as normal
        </Button>
      }
    >
      <FormField label="Note">
        <Input maxLength={500} value={note} onChange={(event) => setNote(event.target.value)} />
      </FormField>
    </ConfirmDialog>
  );
}

function Summary({ alert }: { alert: AlertDetail }) {
  const [[finding], [example]] = [alert.findings, alert.examples];
  const [note, setNote] = useState("");
  return (
    <Card>
      <p className="wrap-anywhere text-base">{alertSentence(alert)}.</p>
      {!alert.resolvedAt && (
        <div className="mt-3 flex flex-wrap items-center gap-2">
          {alert.acknowledgedAt ? (
            <p className="wrap-anywhere text-muted">
              No reminders since {formatDateTime(alert.acknowledgedAt)}
              {alert.acknowledgedNote ? `: “${alert.acknowledgedNote}”` : "."}
            </p>
          ) : (
            <NoteInput value={note} onChange={setNote} />
          )}
          <AcknowledgeButton isMain alert={alert} note={note} />
          {finding && example?.lastGood && (
            <ButtonLink className="sm:ml-auto" href={shopChangeHref(alert, finding, example)}>
              <FileDiff /> See what changed
            </ButtonLink>
          )}
        </div>
      )}
    </Card>
  );
}

function AlertView({ alert }: { alert: AlertDetail }) {
  const { domain, kind, field, findings, subject, waiting } = alert;
  const [lead, ...others] = findings;
  const onsetMs = Date.parse(alert.onsetAt);
  const ageDays = (Date.now() - onsetMs) / DAY_MS;
  const failingDay = dayOf(lead?.examples[0]?.atMs ?? onsetMs);
  return (
    <>
      <PageHeader
        back={{ href: "/alerts", label: "Alerts" }}
        title={alertTitle(alert)}
        badges={<AlertBadges alert={alert} />}
        description={
          domain ? (
            <Link href={href("/domains", { domain })}>
              <DomainName domain={domain} />
            </Link>
          ) : (
            "This installation"
          )
        }
        actions={
          !alert.resolvedAt && (
            <>
              {(lead || subject === "values") && <FixExtractionLink domain={domain} field={field} day={failingDay} />}
              <SilenceDialog scope={{ domain, kind, field }} />
              {(lead || subject) && <AcceptDialog alert={alert} />}
            </>
          )
        }
      />
      <Summary alert={alert} />
      {(lead || subject) && <RepairCard alert={alert} />}
      {lead && <FindingStats alert={alert} finding={lead} />}
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="flex min-w-0 flex-col gap-4">
          {!alert.fix && <AlertAdvice alert={alert} />}
          {lead && domain && (
            <FillRateChart
              domain={domain}
              field={lead.field}
              firstDay={dayOf(onsetMs)}
              fallback={ageDays < 11 ? "14d" : ageDays < 26 ? "30d" : "90d"}
            />
          )}
          {domain && Boolean(waiting?.total) && <WaitingProducts domain={domain} alert={alert} />}
          {lead && alert.examples.length > 0 && <FailingPages alert={alert} finding={lead} />}
          {others.length > 0 && <OtherFindings findings={others} />}
          <DeliveryLog alertId={alert.id} />
        </div>
        <AlertTimeline alert={alert} />
      </div>
    </>
  );
}

export function AlertScreen({ id }: { id: string }) {
  const query = useQuery(trpc.alerts.get.queryOptions({ id }));
  return (
    <>
      {!query.data && <PageHeader title="Alert" back={{ href: "/alerts", label: "Alerts" }} />}
      <Loaded query={query}>{(alert) => <AlertView alert={alert} />}</Loaded>
    </>
  );
}
