import { extentOf, hasEscalated } from "@crawldeck/core/alerts/report-incident";
import type { AlertReport, Resolution } from "@crawldeck/model/alert";
import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { enqueueNotices } from "../notifications/enqueue";
import { alertEvents, alerts } from "../schema/alerts";

export type AlertRow = typeof alerts.$inferSelect;

export const UNACKNOWLEDGED = { acknowledgedBy: null, acknowledgedAt: null, acknowledgedNote: null };

async function update(tx: Db, alert: AlertRow, values: Partial<Omit<AlertRow, "id">>): Promise<AlertRow> {
  const [row] = await tx.update(alerts).set(values).where(eq(alerts.id, alert.id)).returning();
  return row ?? alert;
}

/** An alert that is over before anyone could hear of it, as in imported history, is recorded and not announced. */
export async function openAlert(
  tx: Db,
  values: AlertReport & Pick<AlertRow, "domainId" | "onsetAt" | "firedAt">,
  recoveredAt: Date | null = null,
): Promise<void> {
  const [alert] = await tx
    .insert(alerts)
    .values({ ...values, announcedExtent: extentOf(values) })
    .returning();
  if (!alert) return;
  await tx.insert(alertEvents).values({ alertId: alert.id, type: "fired", at: alert.firedAt });
  if (recoveredAt) await resolveAlert(tx, alert, { type: "recovered", at: recoveredAt });
  else await enqueueNotices(tx, alert, "fired");
}

/** Brings an alert's words up to date. One that has grown much worse is announced again, acknowledged or not. */
export async function reviseAlert(
  tx: Db,
  alert: AlertRow,
  report: AlertReport & { onsetAt?: Date },
  isOver = false,
): Promise<AlertRow> {
  if (isOver || !hasEscalated(alert, report)) return update(tx, alert, report);
  const revised = await update(tx, alert, { ...report, ...UNACKNOWLEDGED, announcedExtent: extentOf(report) });
  await tx.insert(alertEvents).values({ alertId: alert.id, type: "escalated", note: report.summary });
  await enqueueNotices(tx, revised, "escalated");
  return revised;
}

export async function reopenAlert(tx: Db, alert: AlertRow, report: AlertReport): Promise<void> {
  const reopened = await update(tx, alert, {
    ...report,
    resolvedAt: null,
    resolution: null,
    announcedExtent: extentOf(report),
  });
  await tx.insert(alertEvents).values({ alertId: alert.id, type: "reopened" });
  await enqueueNotices(tx, reopened, "reopened");
}

export async function resolveAlert(
  tx: Db,
  alert: AlertRow,
  event: { type: Resolution; at: Date; by?: string; note?: string | undefined },
): Promise<void> {
  const resolved = await update(tx, alert, { resolvedAt: event.at, resolution: event.type });
  await tx.insert(alertEvents).values({ alertId: alert.id, ...event });
  await enqueueNotices(tx, resolved, "resolved");
}
