// Rows that a turn holds are skipped, since its commit waits for the catalogue's lock, which the caller has.
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Trouble } from "@crawldeck/model/product-state";
import { type SQL, sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { nextSlot } from "./schedule";

const lockable = (domainId: number, condition: SQL) => sql`domain_id = ${domainId} and urls.key = any(array(
  select key from urls where domain_id = ${domainId} and ${condition} for no key update skip locked))`;

/** For a row of `products`. Null when its URL is not scheduled. */
const isDue = (domainId: number) =>
  sql`(select next_due_at <= now() from urls where domain_id = ${domainId} and key = url_key)`;

async function makeDue(tx: Db, domainId: number, condition: SQL): Promise<void> {
  await tx.execute(
    sql`update urls set next_due_at = now() where ${lockable(domainId, sql`next_due_at > now() and ${condition}`)}`,
  );
}

function makeProductsDue(tx: Db, domainId: number, chosen: SQL): Promise<void> {
  return makeDue(
    tx,
    domainId,
    sql`key = any(array(select url_key from products where domain_id = ${domainId} and ${chosen}))`,
  );
}

/** Makes a recrawled domain's held and missing products due now, which puts them ahead of waiting discoveries. */
export function hastenSuspects(db: Db, domainId: number): Promise<void> {
  return makeProductsDue(db, domainId, sql`suspicion is not null`);
}

/** For pages whose product is in doubt or gone: the next visit is so many periods off, and asks for the whole page. */
export async function scheduleDoubted(
  tx: Db,
  { id, settings }: Domain,
  pages: readonly { key: UrlKey; periods: number }[],
) {
  if (pages.length === 0) return;
  const after = sql`now() + make_interval(secs => (periods - 1) * ${settings.freshnessHours * 3600}::float8)`;
  await tx.execute(sql`
    update urls set etag = null, last_modified = null,
      next_due_at = case when next_due_at is not null then ${nextSlot(sql`urls.key`, after, settings.freshnessHours)} end
    from ${rowSet("page", pages, { key: "uuid", periods: "int" })}
    where urls.key = page.key and ${lockable(
      id,
      isAmongKeys(
        sql`key`,
        pages.map(({ key }) => key),
      ),
    )}`);
}

/** A page that has moved for good is not asked for again. */
export async function retireMoved(tx: Db, domainId: number, keys: readonly UrlKey[]): Promise<void> {
  if (keys.length === 0) return;
  await tx.execute(sql`
    update urls set state = 'alias', next_due_at = null
    where ${lockable(domainId, sql`${isAmongKeys(sql`key`, keys)} and state = 'redirected' and has_moved and target_key is not null`)}`);
}

/** The same for every URL without a product of its own that leads to one. A home page that shows a product is none. */
export async function retireRedirectsToProducts(tx: Db, domainId: number): Promise<void> {
  await tx.execute(sql`
    update urls set state = 'alias', next_due_at = null
    where domain_id = ${domainId} and state = 'redirected' and has_moved and kind = 'page'
      and (select true from products where domain_id = ${domainId} and url_key = target_key and gone_at is null and suspicion is null)
      and (select kind from urls target where domain_id = ${domainId} and key = urls.target_key) <> 'start'
      and (select true from products where domain_id = ${domainId} and url_key = key and not is_alias) is null`);
}

/** A move may have been rolled back, so the URLs that moved to these lost products are due again. Returns them. */
export async function reviveMoved(tx: Db, domainId: number, lost: readonly UrlKey[]): Promise<CanonicalUrl[]> {
  if (lost.length === 0) return [];
  const sources = sql`key = any(array(select source.key from unnest(${sql.param([...lost])}::uuid[]) as lost,
    lateral (select key from urls where domain_id = ${domainId} and target_key = lost and state = 'alias' and has_moved offset 0) as source))`;
  const rows = await tx.execute<{ url: CanonicalUrl }>(
    sql`update urls set state = 'redirected', next_due_at = now() where ${lockable(domainId, sources)} returning url`,
  );
  return rows.map(({ url }) => url);
}

/** These pages stay their own, whatever their rel=canonical says. */
export async function forgetCanonicals(tx: Db, { id, settings }: Domain, keys: readonly UrlKey[]): Promise<void> {
  if (keys.length === 0) return;
  await tx.execute(sql`
    update urls set state = 'fetched', target_key = null, canonical_key = null, offer_digest = null,
      next_due_at = coalesce(next_due_at, ${nextSlot(sql`urls.key`, sql`now()`, settings.freshnessHours)})
    where domain_id = ${id} and ${isAmongKeys(sql`key`, keys)} and state in ('fetched', 'alias')`);
}

/** After a shop-wide loss, what answered 404 during it is due: sitemaps and lists as well as products. */
export function reviveGone(tx: Db, domainId: number, since: Date): Promise<void> {
  return makeDue(tx, domainId, sql`state = 'gone' and visited_at >= ${since.toISOString()}`);
}

/** Makes the next healthy products due now, in place of their scheduled visits. */
export async function bringForward(tx: Db, { id, settings }: Domain, count: number): Promise<void> {
  const next = sql`key = any(array(
    select key from urls where domain_id = ${id} and next_due_at > now()
      and (select true from products where domain_id = ${id} and url_key = key and gone_at is null and suspicion is null)
    order by next_due_at limit ${count}))`;
  await tx.execute(sql`
    update urls set next_due_at = now(), replaces_at = least(next_due_at, now() + ${settings.freshnessHours}::float8 * interval '1 hour')
    where ${lockable(id, next)}`);
}

/** Queues products by way of the backlog, spread over the shop, each by the route that found it. */
async function queueProducts(tx: Db, domainId: number, chosen: SQL, isForced: boolean): Promise<void> {
  await tx.execute(sql`
    insert into backlog (domain_id, source, url, kind, follows_links, depth, is_forced)
    select ${domainId}, 'url', chosen.url, coalesce(kind, 'page'), coalesce(follows_links, false), coalesce(depth, 0), ${isForced}
    from (select url, url_key from products where domain_id = ${domainId} and (not is_alias or is_twin_copy) and ${chosen}) chosen
    left join lateral (select * from urls where domain_id = ${domainId} and key = url_key offset 0) route on true
    order by url_key`);
}

/** Every known product, and the gone ones that are due. */
export function queueKnown(tx: Db, domainId: number): Promise<void> {
  return queueProducts(tx, domainId, sql`(gone_at is null or suspicion is not null or ${isDue(domainId)})`, false);
}

export function queueHealthy(tx: Db, domainId: number, count: number): Promise<void> {
  return queueProducts(tx, domainId, sql`gone_at is null and suspicion is null order by url_key limit ${count}`, true);
}

/** These products, or so many of those that have waited longest with one trouble. */
export type Suspects = { keys: readonly UrlKey[] } | { trouble: Trouble; count: number };

/** A recrawl takes them as refreshes, which go before discoveries. The backlog takes the rest. */
export async function revisitSuspects(tx: Db, domainId: number, suspects: Suspects, isRecrawl: boolean): Promise<void> {
  const chosen =
    "keys" in suspects
      ? isAmongKeys(sql`url_key`, suspects.keys)
      : sql`url_key = any(array(
          select url_key from products where domain_id = ${domainId} and suspicion is not null
            and suspicion->>'trouble' = ${suspects.trouble} order by suspicion->'lastAtMs' limit ${suspects.count}))`;
  if (!isRecrawl) return queueProducts(tx, domainId, chosen, true);
  await makeProductsDue(tx, domainId, chosen);
  await queueProducts(tx, domainId, sql`${chosen} and ${isDue(domainId)} is not true`, true);
}
