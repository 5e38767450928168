import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

const POLL_MS = 25;

/** `startedAtMs` is null for another role's transaction. */
function listWriters(db: Db) {
  return db.execute<{ id: string; startedAtMs: number | null }>(sql`
    select distinct virtualtransaction as id, ${epochMs("xact_start")} as "startedAtMs"
    from pg_locks left join pg_stat_activity using (pid)
    where mode = 'RowExclusiveLock' and database = (select oid from pg_database where datname = current_database())
      and relation in ('products'::regclass, 'observation_log'::regclass, 'pending_changes'::regclass)`);
}

/**
 * Waits for the transactions that are writing exported rows now, and holds none of them up. A row takes its `writeTime`
 * while its table is locked, so every row from before `settledAt` is then committed. That is `startedAt`, unless a
 * writer outlasts the wait. It is null where even that writer's start is unknown.
 */
export async function awaitWriters(db: Db, patienceMs: number): Promise<{ startedAt: Date; settledAt: Date | null }> {
  const [clock] = await db.execute<{ ms: number }>(sql`select ${epochMs("clock_timestamp()")} as ms`);
  const startedAt = new Date(clock?.ms ?? 0);
  let open = [...(await listWriters(db))];
  for (const endMs = Date.now() + patienceMs; open.length > 0 && Date.now() < endMs; ) {
    await sleep(POLL_MS);
    const writers = await listWriters(db);
    open = open.filter(({ id }) => writers.some((writer) => writer.id === id));
  }
  const starts = open.flatMap(({ startedAtMs }) => startedAtMs ?? []);
  return { startedAt, settledAt: starts.length < open.length ? null : new Date(Math.min(+startedAt, ...starts)) };
}
