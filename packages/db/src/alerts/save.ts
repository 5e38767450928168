import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { alertEvents, alerts } from "../schema/alerts";

export type AlertRow = typeof alerts.$inferSelect;

export const UNACKNOWLEDGED = { acknowledgedBy: null, acknowledgedAt: null, acknowledgedNote: null };

export async function insertAlert(tx: Db, values: typeof alerts.$inferInsert): Promise<AlertRow | undefined> {
  const [row] = await tx.insert(alerts).values(values).returning();
  return row;
}

export async function updateAlert(tx: Db, alert: AlertRow, values: Partial<Omit<AlertRow, "id">>): Promise<AlertRow> {
  const [row] = await tx.update(alerts).set(values).where(eq(alerts.id, alert.id)).returning();
  return row ?? alert;
}

export async function addAlertEvent(tx: Db, event: typeof alertEvents.$inferInsert): Promise<void> {
  await tx.insert(alertEvents).values(event);
}
