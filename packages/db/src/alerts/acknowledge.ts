import { and, inArray, isNotNull, isNull } from "drizzle-orm";
import type { Db } from "../connect";
import { alertEvents, alerts } from "../schema/alerts";
import { lockAlerts } from "./lock";
import { UNACKNOWLEDGED } from "./save";

export interface AlertAction {
  ids: readonly string[];
  by: string;
  note?: string | undefined;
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
