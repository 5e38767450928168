import type { UrlKey } from "@crawldeck/core/url/url-key";
import { and, eq } from "drizzle-orm";
import type { Db } from "../connect";
import { products } from "../schema/history";

export async function findProduct(db: Db, domainId: number, key: UrlKey) {
  const [row] = await db
    .select()
    .from(products)
    .where(and(eq(products.domainId, domainId), eq(products.urlKey, key)));
  if (!row) return null;
  const { url, name, brand, product, sources, rulesVersion } = row;
  return {
    url: `${url}`,
    name,
    brand,
    product,
    sources,
    rulesVersion,
    observedAtMs: row.observedAt.getTime(),
    goneAtMs: row.goneAt?.getTime() ?? null,
  };
}
