import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { backlog } from "../schema/frontier";

/** Returns how many URLs count as deferred now: those of a row that meets a full frontier for the first time. */
export async function advanceBacklog(
  tx: Db,
  id: number,
  cursor: number,
  remaining: number,
  isStopped: boolean,
): Promise<number> {
  const [before] = await tx.select({ isCounted: backlog.isCounted }).from(backlog).where(eq(backlog.id, id));
  await tx
    .update(backlog)
    .set({ cursor, remaining, isCounted: before?.isCounted || isStopped })
    .where(eq(backlog.id, id));
  return isStopped && !before?.isCounted ? remaining : 0;
}

export async function removeFromBacklog(tx: Db, ids: readonly number[]): Promise<void> {
  await tx.delete(backlog).where(sql`${backlog.id} = any(${sql.param(ids)}::bigint[])`);
}
