import type { Lane } from "@crawldeck/core/frontier/lanes";
import type { Postponement, UrlOutcome } from "@crawldeck/core/frontier/outcome";
import { and, eq, sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { frontier, urls } from "../schema/frontier";
import { nextSlot } from "../urls/schedule";

const SHORTEST_MEMORY_HOURS = 30 * 24;
/** A page that is gone, and never had a product, is looked for once in this many periods, until it expires. */
const GONE_PERIODS = 7;

/** Takes URLs out of the frontier and notes in the seen-set what became of them. Returns the rows that left. */
export async function finishUrls(
  tx: Db,
  domain: Domain,
  outcomes: readonly UrlOutcome[],
): Promise<{ isRefresh: boolean; lane: Lane | null }[]> {
  if (outcomes.length === 0) return [];
  const { freshnessHours } = domain.settings;
  const expiry = sql`now() + make_interval(secs => ${Math.max(SHORTEST_MEMORY_HOURS, 3 * freshnessHours) * 3600})`;
  const after = sql`greatest(now(), replaces_at) + make_interval(secs => case when s.state = 'gone' then ${(GONE_PERIODS - 1) * freshnessHours * 3600}::float8 else 0 end)`;
  const source = rowSet("s", outcomes, {
    key: "uuid",
    state: "text",
    cause: "text",
    detail: "text",
    body: "jsonb",
    etag: "text",
    lastModified: "text",
    memo: "jsonb",
    findings: "text",
    targetKey: "uuid",
    canonicalKey: "uuid",
    offerDigest: "text",
    hasMoved: "boolean",
  });
  // A page that only a lane has met has had none of its links followed, so discovery must still take it.
  const pass = sql`case when pass = -1 and not follows_links then -1 else ${domain.pass}::int end`;
  await tx.execute(sql`
    update urls set state = s.state, cause = s.cause, detail = s.detail, pass = ${pass}, visited_at = now(),
      has_moved = s."hasMoved", replaces_at = null, body = s.body, etag = s.etag, last_modified = s."lastModified",
      memo = s.memo, findings = case when s.memo is not null then coalesce(s.findings, urls.findings) end,
      target_key = s."targetKey", canonical_key = s."canonicalKey", offer_digest = s."offerDigest",
      next_due_at = case when s.state <> 'alias' then ${nextSlot(sql`s.key`, after, freshnessHours)} end,
      expires_at = case when s.state = urls.state and s.state in ('gone', 'skipped', 'dead') then expires_at else ${expiry} end
    from ${source} where urls.domain_id = ${domain.id} and urls.key = s.key and ${isAmongKeys(sql`urls.key`, keysOf(outcomes))}`);
  return tx
    .delete(frontier)
    .where(and(eq(frontier.domainId, domain.id), isAmongKeys(frontier.key, keysOf(outcomes))))
    .returning({ isRefresh: frontier.isRefresh, lane: frontier.lane });
}

export async function postponeUrls(tx: Db, domainId: number, postponements: readonly Postponement[]): Promise<void> {
  if (postponements.length === 0) return;
  const source = rowSet("p", postponements, {
    key: "uuid",
    dueAtMs: "float8",
    attempts: "int",
    firstFailedAtMs: "float8",
    requestUrl: "text",
    via: "jsonb",
    forgetsBody: "boolean",
  });
  await tx.execute(sql`
    update frontier set due_at = to_timestamp(p."dueAtMs" / 1000), attempts = p.attempts,
      first_failed_at = to_timestamp(p."firstFailedAtMs" / 1000), request_url = p."requestUrl", via = p.via
    from ${source} where domain_id = ${domainId} and frontier.key = p.key and ${isAmongKeys(sql`frontier.key`, keysOf(postponements))}`);
  const forgotten = keysOf(postponements.filter((postponement) => postponement.forgetsBody));
  if (forgotten.length > 0)
    await tx
      .update(urls)
      .set({ body: null })
      .where(and(eq(urls.domainId, domainId), isAmongKeys(urls.key, forgotten)));
}

/** The failures that opened the breaker were the shop's, so their URLs get that attempt back. */
export async function refundAttempts(tx: Db, domainId: number, sinceMs: number): Promise<void> {
  await tx.execute(sql`
    update frontier set attempts = attempts - 1
    where domain_id = ${domainId} and attempts > 0 and first_failed_at >= to_timestamp(${sinceMs / 1000}::float8)`);
}

export function keysOf(rows: readonly { key: string }[]): string[] {
  return rows.map((row) => row.key);
}
