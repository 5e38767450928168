import { desc, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { findDomainById } from "../domains/find";
import { domains } from "../schema/domains";
import { catalogueBrands } from "../schema/summaries";
import { hasEveryWord } from "./has-every-word";

/** A page comes due once in each target, and then waits its turn in the queue. */
const GRACE = 1.1;

/** A condition on a row of `products`. */
export function hasFreshPrice(freshnessHours: number): SQL {
  return sql`(product->>'price' is not null and observed_at > now() - make_interval(secs => ${freshnessHours * 3600 * GRACE}))`;
}

/** Counting reads every product, so a catalogue rests for 30 ms per product: at least 5 s, at most an hour. */
export async function findStaleCatalogues(db: Db, limit: number): Promise<number[]> {
  const rows = await db.execute<{ id: number }>(sql`
    select id from domains left join catalogues on domain_id = id
    where counted_at is null or counted_at < now() - make_interval(secs => least(greatest(products * 0.03, 5), 3600))
    order by counted_at nulls first limit ${limit}`);
  return rows.map((row) => row.id);
}

export async function countCatalogue(db: Db, domainId: number): Promise<void> {
  const domain = await findDomainById(db, domainId);
  if (!domain) return;
  await db.transaction(async (tx) => {
    // Two counts at once would each add the brands.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('catalogue'), ${domainId})`);
    await tx.execute(sql`
      with counted as (
        select brand, count(*) as products, count(*) filter (where ${hasFreshPrice(domain.settings.freshnessHours)}) as fresh
        from products where domain_id = ${domainId} and gone_at is null and not is_alias group by brand),
      cleared as (delete from catalogue_brands where domain_id = ${domainId}),
      brands as (
        insert into catalogue_brands (domain_id, brand, products)
        select ${domainId}, brand, products from counted where brand is not null)
      insert into catalogues (domain_id, products, fresh_prices, counted_at)
      select ${domainId}, coalesce(sum(products), 0), coalesce(sum(fresh), 0), now() from counted
      on conflict (domain_id) do update
        set products = excluded.products, fresh_prices = excluded.fresh_prices, counted_at = excluded.counted_at`);
  });
}

/** The brands that meet a condition, largest first. */
function selectBrands(db: Db, where: SQL, limit: number) {
  return db
    .select({ domain: domains.name, brand: catalogueBrands.brand, products: catalogueBrands.products })
    .from(catalogueBrands)
    .innerJoin(domains, eq(domains.id, catalogueBrands.domainId))
    .where(where)
    .orderBy(desc(catalogueBrands.products), catalogueBrands.brand, domains.name)
    .limit(limit);
}

export function listBrands(db: Db, domainId: number) {
  return selectBrands(db, eq(catalogueBrands.domainId, domainId), 500);
}

export function searchBrands(db: Db, text: string, limit: number) {
  return selectBrands(db, hasEveryWord(sql`lower(${catalogueBrands.brand})`, text), limit);
}
