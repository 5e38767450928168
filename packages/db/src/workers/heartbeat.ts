import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { workers } from "../schema/activity";

export async function saveHeartbeat(db: Db, worker: typeof workers.$inferInsert): Promise<void> {
  await db
    .insert(workers)
    .values(worker)
    .onConflictDoUpdate({ target: workers.id, set: { ...worker, seenAt: sql`now()` } });
}

export async function removeWorker(db: Db, id: string): Promise<void> {
  await db.delete(workers).where(eq(workers.id, id));
}

export function listLiveWorkers(db: Db) {
  return db
    .select()
    .from(workers)
    .where(sql`${workers.seenAt} > now() - interval '10 seconds'`)
    .orderBy(workers.startedAt);
}
