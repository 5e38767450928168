import { and, eq, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { products } from "../schema/history";
import { type ProductQuery, productFilter } from "./browse";
import { PRODUCT_COLUMNS } from "./exported";

/** The next products in the order of their keys, which no change to a product moves. */
export function readCurrentProducts(
  db: Db,
  {
    brand,
    keys,
    confirmedSince,
    ...filter
  }: Pick<ProductQuery, "domain" | "isBesideTwin" | "brand" | "status" | "text"> & {
    keys?: string[];
    confirmedSince?: Date;
  },
  { after, limit }: { after?: { domainId: number; urlKey: string }; limit: number },
) {
  // Beside an equal domain, a comparison of rows would have the index read from the domain's start.
  const isNext =
    after &&
    (filter.domain
      ? sql`url_key > ${after.urlKey}`
      : sql`(domain_id, url_key) > (${after.domainId}, ${after.urlKey}::uuid)`);
  // The screen finds a brand's domains in the catalogue's counts, which lag behind the crawl.
  const isOfBrand = brand ? eq(products.brand, brand) : undefined;
  const isConfirmed =
    confirmedSince &&
    sql`suspicion is null and (gone_at is not null or observed_at >= ${confirmedSince.toISOString()})`;
  return db
    .select({ ...PRODUCT_COLUMNS, domainId: products.domainId })
    .from(products)
    .where(and(productFilter(filter), isOfBrand, keys && isAmongKeys(products.urlKey, keys), isConfirmed, isNext))
    .orderBy(products.domainId, products.urlKey)
    .limit(limit);
}
