import type { UrlOutcome } from "@crawldeck/core/frontier/outcome";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { type SQL, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";

/** Draws the conclusions from finished URLs that involve other URLs. Returns which are aliases, and how many became dead letters. */
export async function linkAliases(tx: Db, domainId: number, outcomes: readonly UrlOutcome[]) {
  const keysWhere = (test: (outcome: UrlOutcome) => unknown) => outcomes.filter(test).map(({ key }) => key);
  const aliases = new Map(keysWhere(({ state }) => state === "fetched").map((key) => [key, false]));
  const copies = await believeCanonicals(
    tx,
    domainId,
    keysWhere(({ offerDigest }) => offerDigest),
  );
  for (const key of copies) aliases.set(key, true);
  // When a canonical page is lost, the URLs that stood for it are worth asking again.
  const lost = keysWhere(({ state }) => state === "gone" || state === "dead");
  if (lost.length > 0) await releaseAliases(tx, domainId, claimantsOf(domainId, lost));
  const redirected = keysWhere(({ targetKey }) => targetKey);
  if (redirected.length === 0) return { aliases, failed: 0 };
  await releaseAliases(tx, domainId, targetsLeadingBack(domainId, redirected));
  return { aliases, failed: await breakLoops(tx, domainId, redirected) };
}

/** The URLs whose rel=canonical names one of these. Asked key by key, or stale statistics have the whole domain read. */
export function claimantsOf(domainId: number, keys: readonly string[]): SQL {
  return sql`array(select claimant.key from unnest(${sql.param(keys)}::uuid[]) as claimed,
    lateral (select key from urls where domain_id = ${domainId} and canonical_key = claimed offset 0) as claimant)`;
}

/** Either page of a pair may be the one fetched last. */
async function believeCanonicals(tx: Db, domainId: number, keys: string[]): Promise<UrlKey[]> {
  if (keys.length === 0) return [];
  const rows = await tx.execute<{ key: UrlKey }>(sql`
    update urls copy set state = 'alias', target_key = copy.canonical_key, next_due_at = null
    where copy.domain_id = ${domainId} and copy.key = any(${sql.param(keys)}::uuid[] || ${claimantsOf(domainId, keys)})
      and copy.state = 'fetched'
      and copy.offer_digest = (
        select offer_digest from urls original where original.domain_id = ${domainId} and original.key = copy.canonical_key
          and original.state = 'fetched'
          and (select true from urls where domain_id = ${domainId} and key = original.canonical_key) is null)
    returning copy.key`);
  return rows.map((row) => row.key);
}

/** When a shop turns a redirect round, what we took for an alias is the page itself. */
function targetsLeadingBack(domainId: number, keys: string[]): SQL {
  return sql`array(select target_key from urls source where domain_id = ${domainId} and ${isAmongKeys(sql`key`, keys)}
    and key = (select target_key from urls where domain_id = ${domainId} and key = source.target_key))`;
}

/** The aliases among these URLs are asked again. */
export async function releaseAliases(tx: Db, domainId: number, keys: SQL): Promise<void> {
  await tx.execute(sql`
    update urls set state = 'new', target_key = null, pass = -1, next_due_at = now()
    where domain_id = ${domainId} and key = any(${keys}) and state = 'alias'`);
}

/** A loop among URLs that were all known already, which no single chain of requests has seen. */
async function breakLoops(tx: Db, domainId: number, keys: string[]): Promise<number> {
  const rows = await tx.execute(sql`
    with recursive chain as (
      select key as first, target_key as next, 1 as hops from urls where domain_id = ${domainId} and ${isAmongKeys(sql`key`, keys)}
      union all
      select first, (select target_key from urls where domain_id = ${domainId} and key = next and pass = (
        select pass from domains where id = ${domainId})), hops + 1
      from chain where next <> first and hops < 10)
    update urls set state = 'dead', cause = 'redirect-loop', detail = 'Its redirects lead back to it', target_key = null
    where domain_id = ${domainId} and key = any(array(select first from chain where next = first)) returning key`);
  return rows.length;
}
