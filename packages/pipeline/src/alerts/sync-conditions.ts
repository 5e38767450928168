import type { Condition, Conditions } from "@crawldeck/core/alerts/conditions";
import { REOPEN_WITHIN_MS } from "@crawldeck/core/drift/incidents";
import { lockOperationalAlerts } from "@crawldeck/db/alerts/lock";
import type { AlertRow } from "@crawldeck/db/alerts/save";
import type { Db } from "@crawldeck/db/connect";
import { type AlertKind, OPERATIONAL_KINDS } from "@crawldeck/model/alert";
import { openAlert, reopenAlert, resolveAlert, reviseAlert } from "./change-alert";

/** A null domain is the installation. */
export interface Subject {
  domainId: number | null;
  conditions: Conditions;
}

async function syncCondition(
  tx: Db,
  domainId: number | null,
  kind: AlertKind,
  condition: Condition,
  alert?: AlertRow,
): Promise<void> {
  if (condition.state === "firing") {
    const report = { kind, field: null, findings: [], severity: condition.severity, summary: condition.summary };
    const onsetAt = new Date(condition.onsetAtMs);
    if (!alert) await openAlert(tx, { ...report, domainId, onsetAt, firedAt: new Date() });
    else if (alert.resolvedAt) await reopenAlert(tx, alert, { ...report, onsetAt });
    // The severity never falls, or a rate near the line would escalate again and again.
    else if (alert.summary !== report.summary)
      await reviseAlert(tx, alert, alert.severity === "critical" ? { ...report, severity: "critical" } : report);
  } else if (alert && !alert.resolvedAt && condition.state !== "unknown") {
    const ending =
      condition.state === "clear"
        ? ({ type: "recovered" } as const)
        : ({
            type: "withdrawn",
            note: kind === "pages-stopped" ? "No more pages are expected." : "The crawl was stopped.",
          } as const);
    await resolveAlert(tx, alert, { ...ending, at: new Date() });
  }
}

/** Makes the operational alerts agree with these conditions. Any number of processes may do so at once. */
export async function syncConditions(db: Db, subjects: readonly Subject[]): Promise<void> {
  await db.transaction(async (tx) => {
    const recent = await lockOperationalAlerts(tx, REOPEN_WITHIN_MS);
    for (const { domainId, conditions } of subjects) {
      for (const kind of OPERATIONAL_KINDS) {
        const alert = recent.findLast((row) => row.domainId === domainId && row.kind === kind);
        if (conditions[kind]) await syncCondition(tx, domainId, kind, conditions[kind], alert);
      }
    }
  });
}
