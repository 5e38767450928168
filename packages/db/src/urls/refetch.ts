import type { Lane } from "@crawldeck/core/frontier/lanes";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";

/**
 * Sends URLs ahead of the queue, whether or not they are due. One that the domain has not seen is fetched without
 * following its links. `isUrgent` puts them at the front of their lane.
 */
export async function refetchUrls(
  db: Db,
  domainId: number,
  wanted: readonly CanonicalUrl[],
  { lane = "repaired", isUrgent = false }: { lane?: Lane; isUrgent?: boolean } = {},
): Promise<void> {
  const rows = [...new Set(wanted)].map((url, place) => ({ url, key: urlKey(url), place: place - wanted.length }));
  await db.execute(sql`
    insert into requested_urls as old (domain_id, key, url, lane, due_at)
    select ${domainId}, key, url, ${lane}, now() + place * interval '1 ms' - ${isUrgent ? 30 : 0}::int * interval '1 day'
    from ${rowSet("r", rows, { url: "text", key: "uuid", place: "int" })} order by key
    on conflict (domain_id, key) do update set due_at = least(old.due_at, excluded.due_at),
      lane = case when old.lane = 'requested' then old.lane else excluded.lane end`);
}

/** The same by key, for URLs that the domain has seen. */
export async function refetchKnown(db: Db, domainId: number, keys: readonly string[]): Promise<void> {
  if (keys.length === 0) return;
  const rows = await db.execute<{ url: CanonicalUrl }>(
    sql`select url from urls where domain_id = ${domainId} and key = any(${sql.param([...keys])}::uuid[])`,
  );
  await refetchUrls(
    db,
    domainId,
    rows.map(({ url }) => url),
  );
}

/** How many URLs are in the fast lane or on their way there, and how many of `wanted` are among them. */
export async function countRequested(db: Db, domainId: number, wanted: readonly CanonicalUrl[]) {
  const isInLane = sql`domain_id = ${domainId} and lane = 'requested'`;
  const [row = { waiting: 0, among: 0 }] = await db.execute<{ waiting: number; among: number }>(sql`
    select count(*)::int as waiting, count(*) filter (where ${isAmongKeys(sql`key`, wanted.map(urlKey))})::int as among
    from (select key from requested_urls where ${isInLane} union select key from frontier where ${isInLane}) lane`);
  return row;
}

/** Those of these domains for which URLs have been requested since their last commit. */
export async function findRequestedDomains(db: Db, ids: readonly number[]): Promise<number[]> {
  const rows = await db.execute<{ id: number }>(
    sql`select distinct domain_id as id from requested_urls where domain_id = any(${sql.param(ids)}::int[])`,
  );
  return rows.map(({ id }) => id);
}

/** Until the transaction ends, so that two submissions cannot both be given the same room. */
export async function lockSubmissions(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck submissions'))`);
}
