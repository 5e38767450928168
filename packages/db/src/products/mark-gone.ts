import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";

/** A product is gone from the first 404 or 410 after its newest observation. */
export async function markProductsGone(
  tx: Db,
  domainId: number,
  pages: readonly { key: UrlKey; at: Date }[],
): Promise<void> {
  if (pages.length === 0) return;
  const source = rowSet(
    "page",
    pages.map(({ key, at }) => ({ key, at })),
    { key: "uuid", at: "timestamptz" },
  );
  const keys = pages.map(({ key }) => key);
  await tx.execute(sql`
    update products set gone_at = least(gone_at, page.at) from ${source}
    where domain_id = ${domainId} and url_key = page.key and ${isAmongKeys(sql`url_key`, keys)} and observed_at < page.at`);
}
