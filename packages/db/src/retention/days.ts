import { DEFAULT_RETENTION_DAYS } from "@crawldeck/model/retention";
import type { Db } from "../connect";
import { retention } from "../schema/retention";

export async function findRetentionDays(db: Db): Promise<number> {
  const [row] = await db.select().from(retention);
  return row?.days ?? DEFAULT_RETENTION_DAYS;
}

export async function saveRetentionDays(db: Db, days: number): Promise<void> {
  await db.insert(retention).values({ days }).onConflictDoUpdate({ target: retention.isOnlyRow, set: { days } });
}
