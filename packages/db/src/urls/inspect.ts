import type { UrlState } from "@crawldeck/core/frontier/entry";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

type UrlFacts = {
  /** Null for a URL that the crawl has not met, or has forgotten. */
  state: UrlState | null;
  detail: string | null;
  depth: number | null;
  visitedAtMs: number | null;
  nextDueAtMs: number | null;
  /** Where a redirect or an alias leads. */
  target: string | null;
  /** Set while it waits in the frontier. */
  queuedForMs: number | null;
  attempts: number | null;
  robotsText: string | null;
};

export async function inspectUrl(db: Db, domainId: number, key: UrlKey): Promise<UrlFacts | null> {
  const [row] = await db.execute<UrlFacts>(sql`
    select u.state, u.detail, u.depth, ${epochMs("u.visited_at")} as "visitedAtMs", ${epochMs("u.next_due_at")} as "nextDueAtMs",
      (select url from urls where domain_id = d.id and key = u.target_key) as target,
      ${epochMs("greatest(f.due_at, f.added_at)")} as "queuedForMs", f.attempts, (select text from robots where domain_id = d.id and host = d.name) as "robotsText"
    from domains d
    left join urls u on u.domain_id = d.id and u.key = ${key}
    left join frontier f on f.domain_id = d.id and f.key = ${key}
    where d.id = ${domainId}`);
  return row ?? null;
}

/** Keys are hashes, so the first ones are a fair sample. */
export async function sampleKnownUrls(db: Db, domainId: number, limit: number): Promise<CanonicalUrl[]> {
  const rows = await db.execute<{ url: CanonicalUrl }>(
    sql`select url from urls where domain_id = ${domainId} and kind = 'page' order by key limit ${limit}`,
  );
  return rows.map((row) => row.url);
}

export async function findKnownKeys(db: Db, domainId: number, keys: readonly UrlKey[]): Promise<Set<string>> {
  const rows = await db.execute<{ key: string }>(
    sql`select key from urls where domain_id = ${domainId} and ${isAmongKeys(sql`key`, keys)}`,
  );
  return new Set(rows.map((row) => row.key));
}
