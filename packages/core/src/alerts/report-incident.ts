import type { AlertReport, Severity } from "@crawldeck/model/alert";
import { SUCCESS_TARGET } from "@crawldeck/model/fetch-success";
import { definitionOf, type Field } from "@crawldeck/model/fields";
import { wholePercent } from "@crawldeck/model/figures";
import type { Finding } from "@crawldeck/model/finding";
import { ALERT_KIND_OF } from "../drift/checks/check";
import { checkOf } from "../drift/checks/registry";
import { failedShare } from "../drift/counts";
import { describeFinding } from "../drift/describe-finding";
import type { Incident } from "../drift/incidents";

type Requests = { succeeded: number; failed: number };

function severityOf(finding: Finding): Severity {
  return !checkOf(finding).isMild && definitionOf(finding.field).isCritical ? "critical" : "warning";
}

/** Signals recover a few pages apart. The lead passes to another only when that one has gone on failing since. */
function leadOf({ findings, resolvedAtMs }: Incident): Finding | undefined {
  const [gravest] = findings;
  if (!gravest?.recovered || resolvedAtMs !== null) return gravest;
  const lastFailureMs = ({ examples }: Finding) => examples[0]?.atMs ?? 0;
  return findings.find((other) => !other.recovered && lastFailureMs(other) > lastFailureMs(gravest)) ?? gravest;
}

function describeBrands({ brands, concentration }: Finding): string {
  const [latest, ...rest] = brands.filter(({ name }) => name !== concentration?.name);
  if (!latest) return "";
  return `; nearly all of brand “${latest.name}”${rest.length > 0 ? ` and of ${rest.length} more` : ""} too`;
}

function describeOthers(fields: readonly Field[]): string {
  if (fields.length === 0) return "";
  return `; also affects ${fields.length > 3 ? `${fields.slice(0, 2).join(", ")} and ${fields.length - 2} more fields` : fields.join(", ")}`;
}

/** Says whether fetching is to blame too. Imported history has no requests, and says nothing. */
function describeFetches({ succeeded, failed }: Requests): string {
  if (succeeded + failed === 0) return "";
  const share = succeeded / (succeeded + failed);
  return share >= SUCCESS_TARGET ? "; fetches normal" : `; only ${wholePercent(share)} of fetches succeed`;
}

export function reportIncident(incident: Incident, requests: Requests = { succeeded: 0, failed: 0 }): AlertReport {
  const lead = leadOf(incident);
  if (!lead) throw new Error("An incident has at least one finding.");
  const rest = incident.findings.filter((finding) => finding !== lead);
  const current = rest.filter(({ recovered }) => !recovered || lead.recovered);
  const others = [...new Set(current.map(({ field }) => field))].filter((field) => field !== lead.field);
  return {
    kind: ALERT_KIND_OF[checkOf(lead).subject],
    field: lead.field,
    severity: severityOf(lead),
    summary: `${describeFinding(lead)}${describeBrands(lead)}${describeOthers(others)}${describeFetches(requests)}`,
    findings: [lead, ...rest],
  };
}

/** How much of the shop an alert is about, from 0 to 1. */
export const extentOf = ({ findings: [lead] }: Pick<AlertReport, "findings">): number => (lead ? failedShare(lead) : 0);

type Announced = Pick<AlertReport, "severity" | "findings"> & { announcedExtent: number; firedAt: Date };

/** Whether people who saw the alert as it was announced need to hear of it again. */
export function hasEscalated(before: Announced, now: AlertReport): boolean {
  const known = before.findings.flatMap(({ brands }) => brands.map(({ name }) => name));
  const hasSpread = now.findings[0]?.brands.some(
    ({ name, onsetAtMs }) => onsetAtMs > before.firedAt.getTime() && !known.includes(name),
  );
  const isGraver = before.severity === "warning" && now.severity === "critical";
  return isGraver || hasSpread || extentOf(now) >= 2 * before.announcedExtent + 0.15;
}
