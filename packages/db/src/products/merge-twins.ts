import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { type SQL, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { isTwinOf } from "../turns/work";
import { claimantsOf } from "../urls/link-aliases";

export type TwinMark = { domainId: number; key: UrlKey; url: CanonicalUrl; observedAtMs: number; isAlias: boolean };

/** The key of the same URL on the other host, as `urlKey` makes it. */
const mirrorKey = (url: SQL) => sql`left(encode(sha256(convert_to(
  case when ${url} ~ '^https?://www[.]' then regexp_replace(${url}, '://www[.]', '://') else regexp_replace(${url}, '://', '://www.') end,
  'UTF8')), 'hex'), 32)::uuid`;

const offerOf = (row: SQL) => sql`jsonb_build_array(${row}.name, ${row}.product->'sku', ${row}.product->'gtin',
  ${row}.product->'price', ${row}.product->'currency', ${row}.product->'availability', ${row}.gone_at is null)`;

/** The product of domain `otherId` that a product's rel=canonical names. */
const claimOf = (row: SQL, otherId: SQL) => sql`(select url_key from products where domain_id = ${otherId}
  and url_key = (select canonical_key from urls where domain_id = ${row}.domain_id and key = ${row}.url_key))`;

/**
 * After these pages have changed, decides again which products of the two hosts are copies of the other's. A copy has
 * the same offer as the page that its rel=canonical names, or else as the same URL there. Where neither or both name
 * the other host, the older domain has the original, so no chain of copies closes. Returns the rows that it changed.
 */
export async function markTwinCopies(tx: Db, domainId: number, keys: readonly UrlKey[]): Promise<TwinMark[]> {
  const twinId = await findTwinId(tx, domainId);
  if (twinId === null) return [];
  const [copy, original] = [sql`copy`, sql`original`];
  const ours = (column: SQL) => sql`domain_id = ${domainId} and ${isAmongKeys(column, keys)}`;
  const theirKeys = sql`${claimantsOf(twinId, keys)}
    || array(select ${mirrorKey(sql`url`)} from products where ${ours(sql`url_key`)})
    || array(select canonical_key from urls where ${ours(sql`key`)})`;
  return tx.execute<TwinMark>(sql`
    with touched as (
      select *, ${twinId}::int as other_id from products where ${ours(sql`url_key`)}
      union all
      select *, ${domainId}::int from products where domain_id = ${twinId} and url_key = any(${theirKeys})),
    judged as materialized (
      select domain_id, url_key, other_id, is_twin_copy, original_key, coalesce((
        select (not original.is_alias or original.is_twin_copy) and ${offerOf(original)} = ${offerOf(copy)}
          and (claim is not null, copy.domain_id) > (${claimOf(original, sql`copy.domain_id`)} is not null, original.domain_id)
        from products original where original.domain_id = other_id and original.url_key = original_key), false) as is_copy
      from touched copy, lateral (select ${claimOf(copy, sql`copy.other_id`)} as claim offset 0) claimed,
        lateral (select coalesce(claim, ${mirrorKey(sql`copy.url`)}) as original_key offset 0) paired
      where not is_alias or is_twin_copy),
    changed as materialized (select * from judged where is_copy <> is_twin_copy),
    marked as (
      update products set is_alias = not is_twin_copy, is_twin_copy = not is_twin_copy, written_at = default
      where domain_id in (${domainId}, ${twinId}) and url_key = any(array(select url_key from changed))
      returning domain_id, url_key, url, observed_at, is_alias),
    -- A pair that has come apart has most often changed on both hosts, so the other page is due at once.
    -- A row that the twin's turn holds is left to it, or the two could deadlock.
    hastened as (update urls set next_due_at = now() where domain_id = ${twinId} and key = any(array(
      select key from urls where domain_id = ${twinId} and coalesce(next_due_at > now(), false) and key = any(array(
        select case when domain_id = ${twinId} then url_key else original_key end from changed where not is_copy))
      for no key update skip locked)))
    select domain_id as "domainId", url_key as key, url, ${epochMs("observed_at")} as "observedAtMs", is_alias as "isAlias"
    from marked`);
}

/** Before a domain is removed: its twin's copies are then the only rows of their products. */
export async function releaseTwinCopies(tx: Db, domainId: number): Promise<void> {
  const twinId = await findTwinId(tx, domainId);
  await tx.execute(sql`
    with released as (
      update products set is_alias = false, is_twin_copy = false, written_at = default
      where domain_id = ${twinId} and is_twin_copy
      returning domain_id, url_key, url, observed_at)
    insert into pending_changes (type, domain_id, url_key, url, observed_at) select 'added', * from released`);
}

async function findTwinId(tx: Db, domainId: number): Promise<number | null> {
  const [twin] = await tx.execute<{ id: number }>(sql`
    select id from domains where ${isTwinOf(sql`name`, sql`(select name from domains where id = ${domainId})`)}`);
  return twin?.id ?? null;
}
