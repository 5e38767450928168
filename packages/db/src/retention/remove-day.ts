import { codeOf } from "@crawldeck/model/error-code";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { PARTITIONED_TABLES, partitionName } from "../partitions/ensure";
import { holdsOn, listHolds } from "./holds";
import { retentionLock } from "./lock";

const LOCK_NOT_AVAILABLE = "55P03";

/** The days that have partitions, oldest first, with the bytes that those take. */
export async function listPartitionDays(db: Db): Promise<{ day: string; bytes: number }[]> {
  const rows = await db.execute<{ day: string; bytes: number }>(sql`
    select to_date(right(relname, 8), 'YYYYMMDD')::text as day, coalesce(sum(pg_total_relation_size(inhrelid)), 0)::float8 as bytes
    from pg_inherits join pg_class on oid = inhrelid
    where inhparent = any(${sql.param([...PARTITIONED_TABLES])}::text[]::regclass[]) group by 1 order by 1`);
  return [...rows];
}

/** What history takes beside its partitions. */
export async function measureContents(db: Db): Promise<number> {
  const [row] = await db.execute<{ bytes: number }>(
    sql`select pg_total_relation_size('observation_contents')::float8 as bytes`,
  );
  return row?.bytes ?? 0;
}

/**
 * Drops a day's captures, observations and events. While some domains still need the day, it deletes the
 * others' rows instead, so that one forgotten alert does not keep every shop's past.
 */
export async function removeDayRows(db: Db, day: string, retentionDays: number): Promise<"dropped" | "held" | "busy"> {
  try {
    return await db.transaction(async (tx) => {
      await tx.execute(retentionLock("exclusive"));
      const holders = holdsOn(await listHolds(tx, retentionDays), day).map(({ domainId }) => domainId);
      const partitions = PARTITIONED_TABLES.map((table) => sql.identifier(partitionName(table, day)));
      if (holders.length > 0) {
        for (const partition of partitions) {
          await tx.execute(sql`delete from ${partition} where domain_id <> all(${sql.param(holders)}::int[])`);
        }
        return "held";
      }
      // Dropping locks the parent tables, and every crawl would queue behind a long wait for that.
      await tx.execute(sql`set local lock_timeout = '300ms'`);
      await tx.execute(sql`drop table if exists ${sql.join(partitions, sql`, `)}`);
      return "dropped";
    });
  } catch (error) {
    const cause = error instanceof Error ? error.cause : null;
    if (codeOf(cause) === LOCK_NOT_AVAILABLE) return "busy";
    throw error;
  }
}
