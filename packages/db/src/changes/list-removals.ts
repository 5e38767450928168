import { and, desc, gt, gte, lt, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { matchesFilter, type ProductFilter } from "../products/filter";
import { productChanges } from "../schema/changes";

/**
 * The pages that left the list of products in a span of time, in the order of their keys. They may be back by now.
 * A deleted product passes every filter, since it may have matched.
 */
export function listRemovals(
  db: Db,
  { since, until, ...filter }: ProductFilter & { since: Date; until: Date },
  { after, limit }: { after?: typeof productChanges.$inferSelect.urlKey; limit: number },
) {
  const { urlKey, url, observedAt, changedAt, position } = productChanges;
  const matches = matchesFilter(filter);
  return db
    .selectDistinctOn([urlKey], { urlKey, url, observedAt, changedAt })
    .from(productChanges)
    .where(
      and(
        sql`type = 'removed'`,
        gte(changedAt, since),
        lt(changedAt, until),
        after && gt(urlKey, after),
        matches &&
          sql`not exists (select from products where products.domain_id = product_changes.domain_id
            and products.url_key = product_changes.url_key and (${matches}) is not true)`,
      ),
    )
    .orderBy(urlKey, desc(position))
    .limit(limit);
}
