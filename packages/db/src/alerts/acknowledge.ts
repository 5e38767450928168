import { NotFoundError } from "@crawldeck/model/input-error";
import { and, inArray, isNotNull, isNull } from "drizzle-orm";
import type { Db } from "../connect";
import { alertEvents, alerts } from "../schema/alerts";
import { type AlertRow, UNACKNOWLEDGED } from "./change";

export interface AlertAction {
  ids: readonly string[];
  by: string;
  note?: string | undefined;
}

export const noSuchAlert = (id: string) =>
  new NotFoundError(`There is no alert ${id}. "crawldeck alerts" lists the open ones.`);

/** Locks in the order of ids, so that two bulk actions cannot deadlock. */
export async function lockAlerts(tx: Db, ids: readonly string[]): Promise<AlertRow[]> {
  const rows = await tx
    .select()
    .from(alerts)
    .where(inArray(alerts.id, ids.map(Number)))
    .orderBy(alerts.id)
    .for("no key update");
  const missing = ids.find((id) => !rows.some((row) => String(row.id) === id));
  if (missing !== undefined) throw noSuchAlert(missing);
  return rows;
}

function setAcknowledgement(db: Db, { ids, by, note }: AlertAction, type: "acknowledged" | "unacknowledged") {
  const isSetting = type === "acknowledged";
  return db.transaction(async (tx) => {
    const before = await lockAlerts(tx, ids);
    const changed = await tx
      .update(alerts)
      .set(
        isSetting ? { acknowledgedBy: by, acknowledgedAt: new Date(), acknowledgedNote: note || null } : UNACKNOWLEDGED,
      )
      .where(and(inArray(alerts.id, ids.map(Number)), (isSetting ? isNull : isNotNull)(alerts.acknowledgedAt)))
      .returning();
    if (changed.length > 0) {
      await tx.insert(alertEvents).values(changed.map(({ id }) => ({ alertId: id, type, by, note: note || null })));
    }
    return before.map((alert) => {
      const after = changed.find(({ id }) => id === alert.id);
      return { id: String(alert.id), isChanged: after !== undefined, acknowledgedBy: (after ?? alert).acknowledgedBy };
    });
  });
}

/** The first acknowledgement stands. A later one changes nothing, and learns whose it was. */
export const acknowledgeAlerts = (db: Db, action: AlertAction) => setAcknowledgement(db, action, "acknowledged");

export const unacknowledgeAlerts = (db: Db, action: AlertAction) => setAcknowledgement(db, action, "unacknowledged");
