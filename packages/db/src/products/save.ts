import { sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";
import type { PageObservation } from "../history/record";

/** Makes each observation its product's current one, unless a newer one is there. */
export async function saveProducts(tx: Db, domainId: number, pages: readonly PageObservation[]): Promise<void> {
  if (pages.length === 0) return;
  const source = rowSet(
    "page",
    pages.map(({ rejected: _, ...page }) => page),
    {
      key: "uuid",
      url: "text",
      at: "timestamptz",
      product: "jsonb",
      sources: "jsonb",
      extractorVersion: "int",
      rulesVersion: "int",
    },
  );
  const keys = pages.map(({ key }) => key);
  await tx.execute(sql`
    with page as (select * from ${source}),
    known as (
      select key, bool_or(product is not null) as is_product,
             (array_agg(product->>'name' order by at desc) filter (where product->>'name' is not null))[1] as name,
             (array_agg(product->>'brand' order by at desc) filter (where product->>'brand' is not null))[1] as brand
      from page group by key)
    insert into products as p (domain_id, url_key, url, observed_at, product, sources, extractor_version, rules_version, name, brand)
    select distinct on (key) ${domainId}, page.*, name, brand from page join known using (key)
    where is_product or key in (select url_key from products where domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)})
    order by key, at desc
    on conflict (domain_id, url_key) do update set
      observed_at = excluded.observed_at, product = excluded.product, sources = excluded.sources,
      extractor_version = excluded.extractor_version, rules_version = excluded.rules_version,
      name = coalesce(excluded.name, p.name), brand = coalesce(excluded.brand, p.brand),
      gone_at = case when p.gone_at > excluded.observed_at then p.gone_at end
    where p.observed_at <= excluded.observed_at`);
}
