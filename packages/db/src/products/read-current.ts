import { and, gte, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { products } from "../schema/history";
import { PRODUCT_COLUMNS } from "./exported";
import { isListed, type ProductScope } from "./filter";

export interface PageKey {
  domainId: number;
  urlKey: string;
}

/** Where to go on reading: after a page, or `from` one whose rows have been handed out in part. */
export interface PagePlace {
  after?: PageKey;
  from?: PageKey;
}

export function isPast({ after, from }: PagePlace, isOneDomain: boolean) {
  const [page, past] = after ? [after, sql`>`] : [from, sql`>=`];
  if (!page) return undefined;
  // Beside an equal domain, a comparison of rows would have the index read from the domain's start.
  return isOneDomain
    ? sql`url_key ${past} ${page.urlKey}`
    : sql`(domain_id, url_key) ${past} (${page.domainId}, ${page.urlKey}::uuid)`;
}

/** Each code is looked up first and alone. Otherwise the planner expects many matches, and reads every product. */
function hasAnyCode(codes: string[]) {
  const found = (column: string) => sql`${sql.raw(column)} = any(array(
    select distinct ${sql.raw(column)} from unnest(${sql.param(codes)}::text[]) code,
      lateral (select domain_id, url_key from products where codes @> array[code] offset 0) coded))`;
  return and(found("domain_id"), found("url_key"));
}

/** The next products in the order of their keys, which no change to a product moves. */
export function readCurrentProducts(
  db: Db,
  {
    keys,
    codes,
    confirmedSince,
    since,
    ...filter
  }: ProductScope & {
    keys?: string[];
    /** SKUs or 14-digit GTINs. It finds the products that have any of them, or whose variants do. */
    codes?: string[];
    confirmedSince?: Date;
    /** Only the rows that were written since then. */
    since?: Date;
  },
  { limit, ...place }: PagePlace & { limit: number },
) {
  const isNext = isPast(place, filter.domain !== undefined);
  const hasCode = codes && hasAnyCode(codes);
  const isConfirmed =
    confirmedSince &&
    sql`suspicion is null and (gone_at is not null or observed_at >= ${confirmedSince.toISOString()})`;
  const isWritten = since && gte(products.writtenAt, since);
  return db
    .select({ ...PRODUCT_COLUMNS, domainId: products.domainId })
    .from(products)
    .where(and(isListed(filter), keys && isAmongKeys(products.urlKey, keys), hasCode, isConfirmed, isWritten, isNext))
    .orderBy(products.domainId, products.urlKey)
    .limit(limit);
}

/** Few, because one product may have hundreds of variants or runs. */
const PAGES_AT_ONCE = 100;

/** Reads on for as long as the caller asks. */
export async function* walkPages<Page extends PageKey>(
  read: (place: PagePlace & { limit: number }) => PromiseLike<Page[]>,
  from?: PageKey,
): AsyncGenerator<Page> {
  const limit = PAGES_AT_ONCE;
  for (let pages = await read({ from, limit }); ; pages = await read({ after: pages.at(-1), limit })) {
    yield* pages;
    if (pages.length < limit) return;
  }
}
