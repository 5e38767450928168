import { type PricePoint, type PriceRun, withPoints } from "@crawldeck/core/prices/price-runs";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Product } from "@crawldeck/model/product";
import { and, eq, sql } from "drizzle-orm";
import { isAmongKeys, rowSet } from "../bulk";
import type { Db } from "../connect";
import type { Visit } from "../history/record";
import { priceRuns } from "../schema/replays";
import { listPriceRuns } from "./list-runs";

/** Adds visits to the price history. Their observations and products must be saved, which locks each product. */
export async function recordPrices(tx: Db, domainId: number, visits: readonly Visit[]): Promise<void> {
  const telling = visits.filter(({ observed, capture }) => observed || capture?.kind === "gone");
  if (telling.length === 0) return;
  const extended = new Map<UrlKey, PriceRun[]>();
  const outOfOrder: UrlKey[] = [];
  const keys = telling.map(({ key }) => key);
  for (const [key, runs] of await listPriceRuns(tx, domainId, keys, "last")) {
    const own = telling.filter((visit) => visit.key === key);
    const [last] = runs;
    // An import may also come before visits that showed no product, and so left no run.
    const isNewest = own.every(({ at, capture }) => (last ? at.getTime() > last.toMs : !capture?.isImported));
    const points = own.map(({ at, observed }) => pointOf(at.getTime(), observed?.product ?? null));
    if (isNewest) extended.set(key, withPoints(runs, points));
    else outOfOrder.push(key);
  }
  await saveRuns(tx, domainId, extended);
  await rebuildPrices(tx, domainId, outOfOrder);
}

/** Makes these products' histories agree with their observations, each at its newest revision. */
export async function rebuildPrices(tx: Db, domainId: number, keys: readonly UrlKey[]): Promise<void> {
  if (keys.length === 0) return;
  const ofPages = sql`domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)}`;
  const rows = await tx.execute<{ key: UrlKey; seen: [string, Product | null][] }>(sql`
    select url_key as key, json_agg(json_build_array(at, product)) as seen from (
      select url_key, observed_at as at, product - '{description,variants,image,name}'::text[] as product
      from observations where ${ofPages} and not is_superseded
      union all select url_key, fetched_at, null from captures where ${ofPages} and kind = 'gone') as points
    group by url_key`);
  const runs = await listPriceRuns(tx, domainId, keys, "all");
  for (const { key, seen } of rows) {
    const points = seen.map(([at, product]) => pointOf(Date.parse(at), product));
    runs.set(key, withPoints(runs.get(key) ?? [], points));
  }
  await tx.delete(priceRuns).where(and(eq(priceRuns.domainId, domainId), isAmongKeys(priceRuns.urlKey, keys)));
  await saveRuns(tx, domainId, runs);
}

function pointOf(atMs: number, product: Product | null): PricePoint {
  const { price = null, regularPrice = null, currency = null, availability = null, brand = null } = product ?? {};
  return { atMs, isProduct: product !== null, price, regularPrice, currency, availability, brand };
}

async function saveRuns(tx: Db, domainId: number, runsByKey: Map<UrlKey, PriceRun[]>): Promise<void> {
  const rows = [...runsByKey].flatMap(([key, runs]) =>
    runs.map(({ fromMs, toMs, ...seen }) => ({ key, from: new Date(fromMs), to: new Date(toMs), ...seen })),
  );
  if (rows.length === 0) return;
  const source = rowSet("run", rows, {
    key: "uuid",
    from: "timestamptz",
    to: "timestamptz",
    price: "text",
    regularPrice: "text",
    currency: "text",
    availability: "text",
    brand: "text",
  });
  await tx.execute(sql`
    insert into price_runs (domain_id, url_key, from_at, to_at, price, regular_price, currency, availability, brand)
    select ${domainId}, run.* from ${source}
    on conflict (domain_id, url_key, from_at) do update set to_at = excluded.to_at, brand = excluded.brand`);
}
