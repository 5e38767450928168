import type { UrlKey } from "@crawldeck/core/url/url-key";
import { type SQL, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import type { PageObservation } from "../history/record";
import { rebuildPrices } from "../prices/record";
import { mergeTwinProducts } from "../products/merge-twins";
import { saveProducts } from "../products/save";

/**
 * Brings current products and price history in line with revised observations. Each product takes its newest
 * observation, whichever one was revised, so an older price never replaces a newer one.
 */
export async function refreshProducts(tx: Db, domainId: number, revised: readonly UrlKey[]): Promise<void> {
  const keys = [...new Set(revised)];
  if (keys.length === 0) return;
  const newest = (condition: SQL) => sql`(
    select * from observations where domain_id = ${domainId} and url_key = key and not is_superseded and ${condition}
    order by observed_at desc limit 1)`;
  const rows = await tx.execute<Omit<PageObservation, "at"> & { at: string }>(sql`
    select key, url, to_json(observed_at) as at, product, sources, rejected,
           extractor_version as "extractorVersion", rules_version as "rulesVersion"
    from unnest(${sql.param(keys)}::uuid[]) as key, lateral (
      ${newest(sql`true`)} union ${newest(sql`product is not null`)}
      union ${newest(sql`product->>'name' is not null`)} union ${newest(sql`product->>'brand' is not null`)}) as seen`);
  const pages = rows.map((row) => ({ ...row, at: new Date(row.at) }));
  await saveProducts(tx, domainId, pages);
  await tx.execute(sql`
    update products set gone_at = gone.at from (
      select url_key as key, min(fetched_at) as at from captures join products using (domain_id, url_key)
      where domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)} and kind = 'gone' and fetched_at > observed_at
      group by url_key) as gone
    where domain_id = ${domainId} and url_key = gone.key and gone_at is null`);
  await rebuildPrices(tx, domainId, keys);
  await mergeTwinProducts(tx, domainId, keys);

  // A page that only an undone backfill took for a product.
  await tx.execute(sql`
    delete from products where domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)} and product is null
      and not exists (select from price_runs where domain_id = ${domainId} and url_key = products.url_key)`);
}
