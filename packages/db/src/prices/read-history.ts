import { and, eq, gte, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { priceRuns } from "../schema/replays";

export interface PriceFilter {
  domainId?: number;
  keys?: string[];
  /** Only runs that were last seen at this time or later. */
  since?: Date;
}

/** The next runs, product by product, and each product's oldest first. */
export function readPriceHistory(
  db: Db,
  { domainId, keys, since }: PriceFilter,
  { after, limit }: { after?: { domainId: number; urlKey: string; fromAt: Date }; limit: number },
) {
  const rest = after && sql`${after.urlKey}::uuid, ${after.fromAt.toISOString()}::timestamptz`;
  const isNext =
    after &&
    (domainId === undefined
      ? sql`(domain_id, url_key, from_at) > (${after.domainId}, ${rest})`
      : sql`(url_key, from_at) > (${rest})`);
  const url = sql<string>`(select url from products where domain_id = price_runs.domain_id and url_key = price_runs.url_key)`;
  return db
    .select({ run: priceRuns, url })
    .from(priceRuns)
    .where(
      and(
        domainId === undefined ? undefined : eq(priceRuns.domainId, domainId),
        keys && isAmongKeys(priceRuns.urlKey, keys),
        since && gte(priceRuns.toAt, since),
        isNext,
      ),
    )
    .orderBy(priceRuns.domainId, priceRuns.urlKey, priceRuns.fromAt)
    .limit(limit);
}
