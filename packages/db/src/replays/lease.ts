import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { backfills, replays } from "../schema/replays";

type JobTable = typeof replays | typeof backfills;

/** The lease only saves work from being done twice. The fence on each commit is what keeps the result right. */
export const newLease = sql`now() + interval '5 seconds'`;

export const isUnfinishedReplay = inArray(replays.state, ["queued", "running"]);
export const isUnfinishedBackfill = inArray(backfills.state, ["writing", "undoing"]);

const JOBS = {
  replay: { table: replays as JobTable, isUnfinished: isUnfinishedReplay },
  backfill: { table: backfills as JobTable, isUnfinished: isUnfinishedBackfill },
};

/** Unfinished replays or backfills that no process is working on. */
export async function listUnattended(db: Db, kind: keyof typeof JOBS): Promise<number[]> {
  const { table, isUnfinished } = JOBS[kind];
  const isFree = sql`coalesce(${table.leasedUntil} < now(), true)`;
  const rows = await db.select({ id: table.id }).from(table).where(and(isUnfinished, isFree)).orderBy(table.id);
  return rows.map(({ id }) => id);
}

export async function releaseLease(db: Db, kind: keyof typeof JOBS, id: number): Promise<void> {
  const { table } = JOBS[kind];
  await db.update(table).set({ leasedUntil: null }).where(eq(table.id, id));
}
