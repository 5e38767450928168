import type { UrlKey } from "@crawldeck/core/url/url-key";
import { and, eq, getTableColumns } from "drizzle-orm";
import type { Db } from "../connect";
import { products } from "../schema/history";
import { standingJson } from "./standing";

export async function findProduct(db: Db, domainId: number, key: UrlKey) {
  const [row] = await db
    .select({ ...getTableColumns(products), standing: standingJson })
    .from(products)
    .where(and(eq(products.domainId, domainId), eq(products.urlKey, key)));
  if (!row) return null;
  const { url, name, brand, product, sources, rulesVersion } = row;
  return {
    key,
    url: `${url}`,
    name,
    brand,
    product,
    sources,
    rulesVersion,
    observedAtMs: row.observedAt.getTime(),
    standing: row.standing,
  };
}
