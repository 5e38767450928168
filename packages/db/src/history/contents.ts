import { addDays, startOfDay } from "@crawldeck/model/day";
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { endIfFrozen } from "../end-if-frozen";
import { isWithinDays } from "../replays/conditions";

const SWEPT_AT_ONCE = 500;
const LOCK = sql`hashtext('crawldeck contents')`;

/** Call it before `logObservations`. Until the transaction ends, no sweep removes a content that it may point at. */
export async function keepContents(tx: Db, domainId: number): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock_shared(${LOCK}, ${domainId})`);
}

/**
 * Entries of a WITH that store these rows of `observations`, which lack only `domain_id`, `is_superseded` and
 * `written_at`. Hold the catalogue's lock, or two writers of one content can deadlock.
 */
export function logObservations(domainId: number, rows: SQL): SQL {
  return sql`
    digested as materialized (
      select *, content_digest(${domainId}, url_key, url, product, sources, rejected) as digest from (${rows}) as given),
    stored as (
      insert into observation_contents (digest, domain_id, url_key, seen_at, url, product, sources, rejected)
      select digest, ${domainId}, url_key, observed_at, url, product, sources, rejected from digested order by digest
      on conflict do nothing),
    logged as (
      insert into observation_log (domain_id, url_key, observed_at, revision, backfill_id, extractor_version, rules_version, digest)
      select ${domainId}, url_key, observed_at, revision, backfill_id, extractor_version, rules_version, digest from digested)`;
}

/** Removes the contents that only removed days had. Safe to cut short and to repeat. */
export async function sweepContents(db: Db, firstKeptDay: string, signal: AbortSignal): Promise<void> {
  const oldestFrom = (domainId: SQL, from: string) => sql`(
    select min(seen_at)::date::text from observation_contents
    where domain_id = ${domainId} and seen_at >= ${from} and seen_at < ${startOfDay(firstKeptDay).toISOString()})`;
  const due = await db.execute<{ id: number; day: string | null }>(
    sql`select * from (select id, ${oldestFrom(sql`domains.id`, "-infinity")} as day from domains) as each where day is not null`,
  );
  for (let { id, day } of due) {
    while (day && !signal.aborted) {
      if (await sweepSome(db, id, day)) continue;
      const [next]: { day: string | null }[] = await db.execute(
        sql`select ${oldestFrom(sql`${id}`, startOfDay(addDays(day, 1)).toISOString())} as day`,
      );
      day = next?.day ?? null;
    }
  }
}

/** A content that is still needed moves to its newest day, so it is looked at once in a retention period. */
function sweepSome(db: Db, domainId: number, day: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCK}, ${domainId}), ${endIfFrozen}`);
    const rows = await tx.execute(sql`
      with judged as materialized (
        select digest, (
          select observed_at from observation_log as log
          where domain_id = ${domainId} and url_key = content.url_key and log.digest = content.digest
          order by url_key desc, observed_at desc limit 1) as needed_at
        from observation_contents as content
        where domain_id = ${domainId} and ${isWithinDays(sql`seen_at`, day, day)} and not exists (
          select from observation_log where domain_id = ${domainId} and ${isWithinDays(sql`observed_at`, day, day)})
        order by seen_at limit ${SWEPT_AT_ONCE}),
      moved as (
        update observation_contents as content
        set seen_at = (select needed_at from judged where judged.digest = content.digest)
        where digest = any(array(select digest from judged where needed_at is not null))),
      removed as (delete from observation_contents where digest = any(array(select digest from judged where needed_at is null)))
      select from judged limit 1`);
    return rows.length > 0;
  });
}
