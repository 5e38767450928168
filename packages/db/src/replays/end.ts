import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { replays } from "../schema/replays";
import { isUnfinishedReplay } from "./lease";

/** The first ending stands. A running job notices at its next commit, and the results so far stay readable. */
export async function endReplay(db: Db, id: number, state: "done" | "cancelled"): Promise<void> {
  await db
    .update(replays)
    .set({ state, finishedAt: sql`now()`, leasedUntil: null })
    .where(and(eq(replays.id, id), isUnfinishedReplay));
}
