import type { Span } from "@crawldeck/core/screen/disbelief";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

/** Removes them too. The caller puts back those that still hold. */
export function takeSpans(tx: Db, domainId: number, keys: readonly UrlKey[]): Promise<Span[]> {
  return tx.execute<Pick<Span, keyof Span>>(sql`
    delete from disbelieved where domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)}
    returning url_key as key, ${epochMs("from_at")} as "fromMs", ${epochMs("to_at")} as "toMs"`);
}

export async function addSpans(tx: Db, domainId: number, spans: readonly Span[]): Promise<void> {
  if (spans.length === 0) return;
  const rows = spans.map(({ key, fromMs, toMs }) => ({ key, from: new Date(fromMs), to: new Date(toMs) }));
  await tx.execute(sql`
    insert into disbelieved (domain_id, url_key, from_at, to_at)
    select ${domainId}, span.* from ${rowSet("span", rows, { key: "uuid", from: "timestamptz", to: "timestamptz" })}`);
}

/** Forgets the spans whose captures retention has removed. */
export async function sweepSpans(db: Db): Promise<void> {
  await db.execute(sql`
    delete from disbelieved using (
      select id, (select min(fetched_at) from captures where domain_id = domains.id) as oldest from domains
      where exists (select from disbelieved where domain_id = domains.id) offset 0) kept
    where domain_id = kept.id and to_at < coalesce(oldest, 'infinity')`);
}
