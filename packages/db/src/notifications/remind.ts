import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { alerts } from "../schema/alerts";
import { enqueueNotices, isReminderDue, isUnannounced } from "./enqueue";

/** Writes the reminders that are due, and announces the alerts whose silence has ended. */
export async function enqueueReminders(db: Db): Promise<void> {
  await db.transaction(async (tx) => {
    const due = await tx
      .select()
      .from(alerts)
      .where(sql`alerts.resolved_at is null
        and exists (select from channels where channels.is_enabled and ((${isUnannounced}) or (${isReminderDue})))`)
      .for("no key update", { skipLocked: true });
    for (const alert of due) {
      await enqueueNotices(tx, alert, "reminder");
      await enqueueNotices(tx, alert, "fired");
    }
  });
}
