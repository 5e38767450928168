import { addDays, dayOf } from "@crawldeck/model/day";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";

export const PARTITIONED_TABLES = ["captures", "observation_log", "visits"] as const;

export function partitionName(table: (typeof PARTITIONED_TABLES)[number], day: string): string {
  return `${table}_${day.replaceAll("-", "")}`;
}

/** Makes the partitions for these times. Call it before the transaction that writes to them. */
export async function ensurePartitions(db: Db, times: readonly Date[]): Promise<void> {
  for (const day of new Set(times.map(dayOf))) {
    const names = PARTITIONED_TABLES.map((table) => partitionName(table, day));
    if ((await missing(db, names)).length > 0) await db.transaction((tx) => createDay(tx, day, names));
  }
}

async function createDay(tx: Db, day: string, names: string[]): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck partitions'))`);
  const absent = await missing(tx, names);
  const bounds = sql.raw(`from ('${day} 00:00+00') to ('${addDays(day, 1)} 00:00+00')`);
  for (const table of PARTITIONED_TABLES.filter((table) => absent.includes(partitionName(table, day)))) {
    const [parent, partition] = [sql.identifier(table), sql.identifier(partitionName(table, day))];
    // Attaching takes a weaker lock than CREATE ... PARTITION OF, so readers and writers go on.
    await tx.execute(sql`create table ${partition} (like ${parent} including defaults)`);
    await tx.execute(sql`alter table ${parent} attach partition ${partition} for values ${bounds}`);
  }
}

async function missing(db: Db, names: string[]): Promise<string[]> {
  const rows = await db.execute<{ name: string }>(sql`
    select name from unnest(${sql.param(names)}::text[]) as name
    where not exists (select from pg_class where relname = name::name and pg_table_is_visible(oid))`);
  return rows.map((row) => row.name);
}
