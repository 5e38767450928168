import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";

export type ProductPlace = { key: UrlKey; url: CanonicalUrl; isLiving: boolean; at: string };

/** A domain's listed products, the living ones first and then the newest. Each call reads them all, so ask for many. */
export function listNewestProducts(
  db: Db,
  domainId: number,
  limit: number,
  after?: ProductPlace,
): Promise<ProductPlace[]> {
  const isNext = after
    ? sql`(gone_at is null, observed_at, url_key) < (${after.isLiving}, ${after.at}::timestamptz, ${after.key}::uuid)`
    : sql`true`;
  return db.execute<ProductPlace>(sql`
    select url_key as key, url, gone_at is null as "isLiving", to_json(observed_at) as at from products
    where domain_id = ${domainId} and (not is_alias or is_twin_copy) and ${isNext}
    order by gone_at is null desc, observed_at desc, url_key desc limit ${limit}`);
}
