import type { FixSearch } from "@crawldeck/model/repair";
import { and, eq } from "drizzle-orm";
import type { Db } from "../connect";
import { repairHolds, repairs } from "../schema/repairs";
import type { Repair } from "./find";

/** The caller holds the repair's lock. */
export async function saveSearch(tx: Db, alertId: number, search: FixSearch & { basedOn: number }): Promise<void> {
  const values = { ...search, state: search.fix ? ("found" as const) : ("none" as const), searchedAt: new Date() };
  await tx
    .insert(repairs)
    .values({ ...values, alertId })
    .onConflictDoUpdate({ target: repairs.alertId, set: values });
}

export async function updateRepair(db: Db, alertId: number, values: Partial<Repair>): Promise<void> {
  await db.update(repairs).set(values).where(eq(repairs.alertId, alertId));
}

/** Makes room for a new search. What the repair did stays, and can be undone from its replay and its rules version. */
export async function forgetRepair(tx: Db, alertId: number): Promise<void> {
  const forgotten = await tx
    .delete(repairs)
    .where(and(eq(repairs.alertId, alertId), eq(repairs.state, "repaired")))
    .returning({ alertId: repairs.alertId });
  if (forgotten.length > 0) await tx.delete(repairHolds).where(eq(repairHolds.alertId, alertId));
}
