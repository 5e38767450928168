import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { archiveHome } from "../schema/archive";
import { captures } from "../schema/history";
import { listLiveWorkers } from "../workers/heartbeat";

export interface ArchiveHome {
  mark: string;
  place: string;
}

export async function findArchiveHome(db: Db): Promise<ArchiveHome | null> {
  const [row] = await db.select({ mark: archiveHome.mark, place: archiveHome.place }).from(archiveHome);
  return row ?? null;
}

/**
 * Saves the home that `choose` gives, if any. Processes that start together choose one after another.
 * `isInUse` says that a capture or a running worker depends on the known home.
 */
export function changeArchiveHome(
  db: Db,
  choose: (known: ArchiveHome | null, isInUse: boolean) => Promise<ArchiveHome | null>,
): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck archive home'))`);
    const anyCapture = await tx.select({ found: sql`true` }).from(captures).limit(1);
    const isInUse = anyCapture.length > 0 || (await listLiveWorkers(tx)).length > 0;
    const home = await choose(await findArchiveHome(tx), isInUse);
    if (home)
      await tx.insert(archiveHome).values(home).onConflictDoUpdate({ target: archiveHome.isOnlyRow, set: home });
  });
}
