import type { Coverage } from "@crawldeck/model/product-state";
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { type Standing, standingJson } from "../products/standing";
import { isBrokenSitemap } from "./report";

/** Held and missing products are known only as they are now, from the list of products. */
export const TRACED_FIGURES = [
  "listed",
  "fetched",
  "products",
  "new",
  "gone",
  "skipped",
  "brokenSitemaps",
] as const satisfies (keyof Coverage)[];

type PassPage = {
  url: string;
  detail: string | null;
  name: string | null;
  isProduct: boolean;
  standing: Standing | null;
};

/** The pages behind one figure of a pass. A URL keeps only its last listing and outcome, so a later pass takes those over. */
export function listPassPages(
  db: Db,
  domainId: number,
  query: { figure: (typeof TRACED_FIGURES)[number]; fromMs: number; toMs: number; limit: number; offset: number },
): Promise<PassPage[]> {
  const [from, to] = [query.fromMs, query.toMs].map((ms) => new Date(ms).toISOString());
  const during = (column: string) => sql`${sql.raw(column)} between ${from} and ${to}`;
  const ofUrls = (condition: SQL) =>
    sql`select key, url, detail from urls where domain_id = ${domainId} and ${condition}`;
  const ofProducts = (condition: SQL) => sql`
    select url_key as key, url, null as detail from products
    where domain_id = ${domainId} and (not is_alias or is_twin_copy) and ${condition}`;
  const ofHistory = (table: string, condition: SQL) => sql`
    select distinct url_key as key, url, null as detail from ${sql.raw(table)} where domain_id = ${domainId} and ${condition}`;
  const pages = {
    listed: ofUrls(sql`kind = 'page' and listed_at >= ${from}`),
    fetched: ofHistory("captures", sql`${during("fetched_at")} and kind = 'page'`),
    products: ofProducts(sql`url_key in (
      select key from (${ofHistory("observations", sql`${during("observed_at")} and product is not null`)}) seen)
      and observed_at >= ${from}`),
    new: ofProducts(during("added_at")),
    gone: ofProducts(sql`gone_at is not null and ${during("left_at")}`),
    skipped: ofUrls(sql`state = 'skipped' and visited_at >= ${from}`),
    brokenSitemaps: ofUrls(sql`${isBrokenSitemap} and visited_at >= ${from}`),
  }[query.figure];
  return db.execute<PassPage>(sql`
    select page.url, page.detail, name, url_key is not null as "isProduct", ${standingJson} as standing
    from (${pages} order by url limit ${query.limit} offset ${query.offset}) page
    left join products on domain_id = ${domainId} and url_key = page.key order by page.url`);
}
