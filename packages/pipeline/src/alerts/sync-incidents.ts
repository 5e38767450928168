import { isDeepStrictEqual } from "node:util";
import { explains, matchIncidents } from "@crawldeck/core/alerts/match-incidents";
import { reportIncident } from "@crawldeck/core/alerts/report-incident";
import type { Incident } from "@crawldeck/core/drift/incidents";
import { lockDriftAlerts } from "@crawldeck/db/alerts/lock";
import { readRequests } from "@crawldeck/db/alerts/read-health";
import { type AlertRow, updateAlert } from "@crawldeck/db/alerts/save";
import type { Db } from "@crawldeck/db/connect";
import { forgetRepair } from "@crawldeck/db/repairs/save";
import { findSupply } from "@crawldeck/db/supplies/supply";
import { openAlert, reopenAlert, resolveAlert, reviseAlert } from "./change-alert";

async function syncIncident(tx: Db, domainId: number, incident: Incident, alert: AlertRow | undefined): Promise<void> {
  const requests = incident.resolvedAtMs === null ? await readRequests(tx, domainId) : undefined;
  const report = { ...reportIncident(incident, requests), onsetAt: new Date(incident.onsetAtMs) };
  const recoveredAt = incident.resolvedAtMs === null ? null : new Date(incident.resolvedAtMs);
  if (!alert) return openAlert(tx, { ...report, domainId, firedAt: new Date(incident.firedAtMs) }, recoveredAt);
  // The detector judges only what was first seen, so it learns of a repair from later pages. Only those can refute it.
  const repairedAtMs = alert.resolution === "repaired" ? alert.resolvedAt?.getTime() : undefined;
  const failsSince = (ms: number) =>
    incident.findings.some(({ recovered, examples }) => !recovered && examples.some(({ atMs }) => atMs > ms));
  if (repairedAtMs !== undefined && !failsSince(repairedAtMs)) return;
  // No rule mends a sender's parser, so each of its broken runs needs a repair of its own.
  if (repairedAtMs !== undefined && !recoveredAt && (await findSupply(tx, domainId))) await forgetRepair(tx, alert.id);
  if (alert.resolvedAt && !recoveredAt) return reopenAlert(tx, alert, report);
  const isCurrent = isDeepStrictEqual(alert.findings, report.findings);
  const revised = isCurrent ? alert : await reviseAlert(tx, alert, report, recoveredAt !== null);
  if (recoveredAt && !alert.resolvedAt) await resolveAlert(tx, revised, { type: "recovered", at: recoveredAt });
}

/**
 * Makes a domain's drift alerts agree with the detector's incidents. Doing so twice changes nothing.
 * A break that screening has reported already gets no second alert, and its findings go to that one.
 */
export async function syncIncidents(tx: Db, domainId: number, incidents: readonly Incident[]): Promise<void> {
  const earliest = new Date(Math.min(Date.now(), ...incidents.map(({ onsetAtMs }) => onsetAtMs)));
  const rows = await lockDriftAlerts(tx, domainId, earliest);
  const ofScreening = rows.filter(({ subject }) => subject !== null);
  const known = rows
    .filter(({ subject }) => subject === null)
    .map((row) => ({
      ...row,
      onsetAtMs: row.onsetAt.getTime(),
      resolvedAtMs: row.resolvedAt?.getTime() ?? null,
    }));
  const matches = matchIncidents(incidents, known);
  for (const incident of incidents) {
    const explaining = matches.has(incident) ? undefined : ofScreening.find((alert) => explains(alert, incident));
    if (!explaining) await syncIncident(tx, domainId, incident, matches.get(incident));
    else if (!isDeepStrictEqual(explaining.findings, incident.findings))
      await updateAlert(tx, explaining, { findings: incident.findings });
  }

  const matched = new Set(matches.values());
  for (const alert of known.filter((row) => row.resolvedAt === null && !matched.has(row))) {
    const note = "History that arrived later shows no such break.";
    await resolveAlert(tx, alert, { type: "withdrawn", at: new Date(), note });
  }
}
