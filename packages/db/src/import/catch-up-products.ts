import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { refreshProducts } from "../backfills/refresh-products";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import type { Visit } from "../history/record";

/**
 * An import can show that a page was a product before visits that are already recorded. Those showed no product,
 * or a 404, and so left no row that would have kept the older price from becoming the current one.
 */
export async function catchUpProducts(tx: Db, domainId: number, visits: readonly Visit[]): Promise<void> {
  const seen = visits.filter(({ observed }) => observed?.product);
  if (seen.length === 0) return;
  const keys = seen.map(({ key }) => key);
  const oldest = new Date(Math.min(...seen.map(({ at }) => at.getTime())));
  const behind = await tx.execute<{ key: UrlKey }>(sql`
    select url_key as key from products
    where domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)} and (
      select true from captures where domain_id = ${domainId} and url_key = products.url_key
        and kind in ('page', 'gone') and fetched_at > ${oldest.toISOString()} and fetched_at > observed_at limit 1)`);
  await refreshProducts(
    tx,
    domainId,
    behind.map(({ key }) => key),
  );
}
