import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { retentionLock } from "../retention/lock";
import { importedDays } from "../schema/retention";

/** Starts the retention of these days anew. Call it before writing to them. */
export async function holdImportedDays(db: Db, domainId: number, days: readonly string[]): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.execute(retentionLock("shared"));
    await tx
      .insert(importedDays)
      .values([...new Set(days)].sort().map((day) => ({ domainId, day })))
      .onConflictDoUpdate({ target: [importedDays.domainId, importedDays.day], set: { importedAt: sql`now()` } });
  });
}
