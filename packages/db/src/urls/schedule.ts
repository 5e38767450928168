import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";

/**
 * A URL's first slot after a time. Every URL has a fixed place in the period, taken from its hash, so recrawls
 * are spread evenly and any stretch of them resembles the whole catalogue.
 */
export function nextSlot(key: SQL, after: SQL, freshnessHours: number): SQL {
  const period = sql`${freshnessHours * 3600}::float8`;
  const place = sql`(('x' || left(${key}::text, 8))::bit(32)::bigint / 4294967296.0::float8 * ${period})`;
  return sql`to_timestamp((floor((extract(epoch from ${after})::float8 - ${place}) / ${period}) + 1) * ${period} + ${place})`;
}

/** Spreads the known URLs over a new freshness target, from now on. */
export async function rescheduleUrls(db: Db, domainId: number, freshnessHours: number): Promise<void> {
  await db.execute(sql`
    update urls set next_due_at = ${nextSlot(sql`key`, sql`now()`, freshnessHours)}
    where domain_id = ${domainId} and key in (
      select key from urls where domain_id = ${domainId} and next_due_at is not null for update skip locked)`);
}
