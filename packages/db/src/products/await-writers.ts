import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@crawldeck/model/input-error";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

const [FIRST_POLL_MS, LONGEST_POLL_MS] = [25, 500];

function listWriters(db: Db) {
  return db.execute<{ id: string; pid: number }>(sql`
    select distinct virtualtransaction as id, pid from pg_locks
    where mode = 'RowExclusiveLock' and database = (select oid from pg_database where datname = current_database())
      and relation in ('products'::regclass, 'observation_log'::regclass, 'pending_changes'::regclass)`);
}

/**
 * Waits for the transactions that are writing exported rows now, and holds none of them up. A row takes its `writeTime`
 * while its table is locked, so every row from before the returned time, that of the call, is then committed.
 */
export async function awaitWriters(db: Db, patienceMs: number): Promise<Date> {
  const [clock] = await db.execute<{ ms: number }>(sql`select ${epochMs("clock_timestamp()")} as ms`);
  const endMs = Date.now() + patienceMs;
  let open = [...(await listWriters(db))];
  for (let pollMs = FIRST_POLL_MS; open[0]; pollMs = Math.min(2 * pollMs, LONGEST_POLL_MS)) {
    if (Date.now() > endMs)
      throw new InputError(
        `A long transaction, of PostgreSQL's process ${open[0].pid}, is still writing rows that the export would lack. Export again once it has ended.`,
      );
    await sleep(pollMs);
    const writers = await listWriters(db);
    open = open.filter(({ id }) => writers.some((writer) => writer.id === id));
  }
  return new Date(clock?.ms ?? 0);
}
