import type { IncidentSubject } from "@crawldeck/model/product-state";
import { checkOf } from "../drift/checks/registry";
import type { Incident } from "../drift/incidents";
import { sameSignal } from "../drift/series";

type Span = Pick<Incident, "onsetAtMs" | "resolvedAtMs" | "findings">;

function isSameTrouble(a: Span, b: Span): boolean {
  const overlap = a.onsetAtMs <= (b.resolvedAtMs ?? Infinity) && b.onsetAtMs <= (a.resolvedAtMs ?? Infinity);
  return overlap && a.findings.some((finding) => b.findings.some((other) => sameSignal(finding, other)));
}

/** The two detectors date one break a few pages apart. */
const SAME_ONSET_MS = 3_600_000;

/** Whether a screening alert is about the break that the drift detector has found. */
export function explains(
  alert: { subject: IncidentSubject | null; onsetAt: Date; resolvedAt: Date | null },
  { onsetAtMs, findings, resolvedAtMs, firedAtMs }: Incident,
): boolean {
  const [fromMs, toMs] = [alert.onsetAt.getTime(), alert.resolvedAt?.getTime() ?? Infinity];
  if (onsetAtMs > toMs || firedAtMs < fromMs - SAME_ONSET_MS || (resolvedAtMs ?? Infinity) < fromMs) return false;
  const subjects = findings.map((finding) => ({ ...finding, subject: checkOf(finding).subject }));
  // A page that has lost its product has lost its name too.
  if (alert.subject === "products")
    return subjects.some(({ subject, field }) => subject === "presence" && field === "name");
  return subjects[0]?.subject === "value" && /^(price|currency)$/.test(subjects[0].field);
}

/**
 * Finds each incident's alert. Incidents have no identity of their own: late history makes the detector derive
 * them again, perhaps with other times, while an alert must keep its id and its acknowledgement.
 */
export function matchIncidents<Alert extends Span>(
  incidents: readonly Incident[],
  alerts: readonly Alert[],
): Map<Incident, Alert> {
  const pairs = incidents
    .flatMap((incident) =>
      alerts.filter((alert) => isSameTrouble(incident, alert)).map((alert) => ({ incident, alert })),
    )
    .map((pair) => ({ ...pair, distance: Math.abs(pair.incident.onsetAtMs - pair.alert.onsetAtMs) }))
    .sort((a, b) => a.distance - b.distance);
  const matches = new Map<Incident, Alert>();
  for (const { incident, alert } of pairs) {
    if (!matches.has(incident) && ![...matches.values()].includes(alert)) matches.set(incident, alert);
  }
  return matches;
}
