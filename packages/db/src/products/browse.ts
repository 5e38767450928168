import { domainSettingsSchema } from "@crawldeck/model/domain-settings";
import type { Availability } from "@crawldeck/model/field-types";
import { and, sql } from "drizzle-orm";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { epochMs } from "../epoch-ms";
import { hasEveryWord, hasEveryWordByIndex } from "./has-every-word";
import { type Standing, standingJson } from "./standing";
import { type ProductStatus, statusConditions } from "./statuses";

export const PRODUCT_SORTS = ["name", "brand", "price", "observedAt"] as const;

export interface ProductQuery {
  text?: string;
  domain?: Domain;
  /** The domain is listed together with its `www.` twin, so a product that both have is left to one of them. */
  isBesideTwin?: boolean;
  brand?: string;
  /** With no other filter, a rare status reads every product. `countStatus` says where to look. */
  status?: ProductStatus;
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
  standing: Standing | null;
};

/** A search of all domains sorts this many matches, and no more. */
const MOST_MATCHES = 1000;
/** Only these, so that the sort does not carry descriptions and variants. */
const COLUMNS = sql`domain_id, url_key, url, name, brand, observed_at, ${standingJson} as standing, product->>'sku' as sku,
  product->>'price' as price, product->>'currency' as currency, product->>'availability' as availability`;
const ORDERS = {
  name: sql`left(p.name, 40)`,
  brand: sql`brand`,
  price: sql`price::numeric`,
  observedAt: sql`observed_at`,
};

const OWN_FRESHNESS_HOURS = sql`(select coalesce((settings->'freshnessHours')::float8, ${domainSettingsSchema.shape.freshnessHours.parse(undefined)})
  from domains where id = domain_id)`;

/** The condition on `products` for these filters. */
export function productFilter({
  text,
  domain,
  isBesideTwin,
  brand,
  status,
}: Omit<ProductQuery, "sort" | "direction" | "offset" | "limit">) {
  const searchText = sql`search_text`;
  return and(
    domain && !isBesideTwin ? sql`(not is_alias or is_twin_copy)` : sql`not is_alias`,
    domain && sql`domain_id = ${domain.id}`,
    text ? (domain ? hasEveryWord : hasEveryWordByIndex)(searchText, text) : undefined,
    brand ? sql`brand = ${brand}` : undefined,
    // Brands have no index of their own, but they are part of the searched text.
    brand && !domain && /[\p{L}\p{N}]{3}/u.test(brand) ? hasEveryWord(searchText, brand) : undefined,
    brand && !domain
      ? sql`domain_id = any(array(select domain_id from catalogue_brands where brand = ${brand}))`
      : undefined,
    status && statusConditions(domain?.settings.freshnessHours ?? OWN_FRESHNESS_HOURS)[status],
  );
}

/** `total` is null for the list of all domains, which is not counted. `isCut` says that a search found too much to sort. */
export async function browseProducts(db: Db, { sort, direction, offset, limit, ...filters }: ProductQuery) {
  const { domain } = filters;
  const where = productFilter(filters);
  const isCounted = Object.values(filters).some(Boolean);
  // The whole list follows the index on names. Anything narrower is found first, and sorted afterwards.
  const source = isCounted
    ? sql`(select *, count(*) over () as total from (select ${COLUMNS} from products where ${where} limit ${domain ? null : MOST_MATCHES}) found)`
    : sql`(select ${COLUMNS}, null as total from products where ${where})`;
  const order = sql`${ORDERS[isCounted ? sort : "name"]} ${sql.raw(direction)} ${sql.raw(isCounted ? "nulls last" : "")}, url_key`;

  const rows = await db.execute<ListedProduct & { total: number | null }>(sql`
    select (select name from domains where id = domain_id) as domain, url, p.name, brand, sku, price, currency, availability,
      ${epochMs("observed_at")} as "observedAtMs", standing, total::int
    from ${source} p order by ${order} limit ${limit} offset ${offset}`);
  const total = isCounted ? (rows[0]?.total ?? 0) : null;
  return {
    rows: rows.map(({ total: _, ...row }): ListedProduct => row),
    total,
    isCut: !domain && total === MOST_MATCHES,
  };
}
