import type { Incident } from "../drift/incidents";
import { sameSignal } from "../drift/series";

type Span = Pick<Incident, "onsetAtMs" | "resolvedAtMs" | "findings">;

function isSameTrouble(a: Span, b: Span): boolean {
  const overlap = a.onsetAtMs <= (b.resolvedAtMs ?? Infinity) && b.onsetAtMs <= (a.resolvedAtMs ?? Infinity);
  return overlap && a.findings.some((finding) => b.findings.some((other) => sameSignal(finding, other)));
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
