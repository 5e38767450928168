import { divideCap } from "@crawldeck/core/frontier/divide-cap";
import type { Db } from "@crawldeck/db/connect";
import { listClaims, saveAllowances, tryLockAllowances } from "@crawldeck/db/turns/allowances";

/** Divides the installation's cap into allowances, so that no limit has to be counted across workers. */
export async function shareQueueCap(db: Db, total: number): Promise<void> {
  // Nearly every tick finds nothing to change, and needs no lock for that.
  if (divideCap(total, await listClaims(db)).length === 0) return;
  await db.transaction(async (tx) => {
    if (!(await tryLockAllowances(tx))) return;
    const changes = divideCap(total, await listClaims(tx));
    // A domain that is skipped gets its change at a later tick.
    if (changes.length > 0) await saveAllowances(tx, changes);
  });
}
