import type { Availability } from "@crawldeck/core/model/product";
import { and, type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { epochMs } from "../epoch-ms";
import { hasFreshPrice } from "./catalogue";
import { hasEveryWord, hasEveryWordByIndex } from "./has-every-word";

export const PRODUCT_SORTS = ["name", "brand", "price", "observedAt"] as const;
export const PRODUCT_STATUSES = ["stale", "no-price", "out-of-stock", "gone"] as const;

export interface ProductQuery {
  text?: string;
  /** Other filters and orders read a whole catalogue, so they are offered within one domain. */
  within?: { domain: Domain; brand?: string; status?: (typeof PRODUCT_STATUSES)[number] };
  sort: (typeof PRODUCT_SORTS)[number];
  direction: "asc" | "desc";
  offset: number;
  limit: number;
}

export type ListedProduct = {
  domain: string;
  url: string;
  name: string | null;
  brand: string | null;
  sku: string | null;
  price: string | null;
  currency: string | null;
  availability: Availability | null;
  observedAtMs: number;
  isGone: boolean;
};

/** A search of all domains sorts this many matches, and no more. */
const MOST_MATCHES = 1000;
/** Only these, so that the sort does not carry descriptions and variants. */
const COLUMNS = sql`domain_id, url_key, url, name, brand, observed_at, gone_at, product->>'sku' as sku,
  product->>'price' as price, product->>'currency' as currency, product->>'availability' as availability`;
const ORDERS = {
  name: sql`left(p.name, 40)`,
  brand: sql`brand`,
  price: sql`price::numeric`,
  observedAt: sql`observed_at`,
};

function filterOf({ domain, brand, status }: NonNullable<ProductQuery["within"]>): SQL | undefined {
  const statuses = {
    stale: sql`gone_at is null and not ${hasFreshPrice(domain.settings.freshnessHours)}`,
    "no-price": sql`gone_at is null and product->>'price' is null`,
    "out-of-stock": sql`gone_at is null and product->>'availability' = 'out_of_stock'`,
    gone: sql`gone_at is not null`,
  };
  return and(sql`domain_id = ${domain.id}`, brand ? sql`brand = ${brand}` : undefined, status && statuses[status]);
}

/** `total` is null for the list of all domains, which is not counted. `isCut` says that a search found too much to sort. */
export async function browseProducts(db: Db, { text, within, ...page }: ProductQuery) {
  const where = and(
    sql`not is_alias`,
    within && filterOf(within),
    text ? (within ? hasEveryWord : hasEveryWordByIndex)(sql`search_text`, text) : undefined,
  );
  const isCounted = Boolean(within || text);
  // The whole list follows the index on names. Anything narrower is found first, and sorted afterwards.
  const source = isCounted
    ? sql`(select *, count(*) over () as total from (select ${COLUMNS} from products where ${where} limit ${within ? null : MOST_MATCHES}) found)`
    : sql`(select ${COLUMNS}, null as total from products where ${where})`;
  const order = sql`${ORDERS[isCounted ? page.sort : "name"]} ${sql.raw(page.direction)} ${sql.raw(isCounted ? "nulls last" : "")}, url_key`;

  const rows = await db.execute<ListedProduct & { total: number | null }>(sql`
    select (select name from domains where id = domain_id) as domain, url, p.name, brand, sku, price, currency, availability,
      ${epochMs("observed_at")} as "observedAtMs", gone_at is not null as "isGone", total::int
    from ${source} p order by ${order} limit ${page.limit} offset ${page.offset}`);
  const total = isCounted ? (rows[0]?.total ?? 0) : null;
  return {
    rows: rows.map(({ total: _, ...row }): ListedProduct => row),
    total,
    isCut: !within && total === MOST_MATCHES,
  };
}
