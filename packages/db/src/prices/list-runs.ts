import type { PriceRun } from "@crawldeck/core/catalogue/price-runs";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { and, desc, eq } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { priceRuns } from "../schema/replays";

/** Each product's runs, oldest first, or only its last one. */
export async function listPriceRuns(
  db: Db,
  domainId: number,
  keys: readonly UrlKey[],
  which: "all" | "last",
): Promise<Map<UrlKey, PriceRun[]>> {
  const query = which === "last" ? db.selectDistinctOn([priceRuns.urlKey]) : db.select();
  const rows = await query
    .from(priceRuns)
    .where(and(eq(priceRuns.domainId, domainId), isAmongKeys(priceRuns.urlKey, keys)))
    .orderBy(desc(priceRuns.urlKey), desc(priceRuns.fromAt));
  const runs = new Map(keys.map((key): [UrlKey, PriceRun[]] => [key, []]));
  for (const { domainId: _, urlKey, fromAt, toAt, ...seen } of rows.reverse()) {
    runs.get(urlKey)?.push({ ...seen, fromMs: fromAt.getTime(), toMs: toAt.getTime() });
  }
  return runs;
}
