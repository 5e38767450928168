import { and, eq, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { products } from "../schema/history";
import { type ProductQuery, productFilter } from "./browse";
import { exportedColumns } from "./exported";

/** The next products in the order of their keys, which no change to a product moves. */
export function readCurrentProducts(
  db: Db,
  {
    brand,
    keys,
    ...filter
  }: Pick<ProductQuery, "domain" | "isBesideTwin" | "brand" | "status" | "text"> & { keys?: string[] },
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
  return db
    .select({ ...exportedColumns(products), domainId: products.domainId, goneAt: products.goneAt })
    .from(products)
    .where(and(productFilter(filter), isOfBrand, keys && isAmongKeys(products.urlKey, keys), isNext))
    .orderBy(products.domainId, products.urlKey)
    .limit(limit);
}
