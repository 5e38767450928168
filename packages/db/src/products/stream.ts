import type { Product, Sources } from "@crawldeck/core/model/product";
import { and, eq, not, type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { observations, products } from "../schema/history";

/** An observation, as the commands print it. */
export interface ExportedObservation {
  url: string;
  domain: string;
  observedAt: string;
  product: Product | null;
  sources: Sources;
  extractorVersion: number;
  rulesVersion: number | null;
  /** Since when the page answers 404 or 410. */
  goneAt?: string;
}

const PAGE = 1000;

/**
 * The newest observation of each product page, or with `history` one for each of its captures, at its newest
 * revision. It reads a page of rows at a time, so memory does not grow with the result.
 */
export async function* streamObservations(
  db: Db,
  filter: { domainIds?: readonly number[]; history?: boolean },
): AsyncGenerator<ExportedObservation> {
  for (const { id, name } of await db
    .select({ id: domains.id, name: domains.name })
    .from(domains)
    .orderBy(domains.name)) {
    if (filter.domainIds && !filter.domainIds.includes(id)) continue;
    const read = filter.history ? readHistory : readCurrent;
    for (let rows = await read(db, id); rows.length > 0; rows = await read(db, id, rows.at(-1))) {
      for (const { url, urlKey: _, observedAt, goneAt, ...found } of rows) {
        yield {
          url,
          domain: name,
          observedAt: observedAt.toISOString(),
          ...found,
          ...(goneAt && { goneAt: goneAt.toISOString() }),
        };
      }
    }
  }
}

type Position = { urlKey: string; observedAt: Date };

function columnsOf({
  url,
  urlKey,
  observedAt,
  product,
  sources,
  extractorVersion,
  rulesVersion,
}: typeof products | typeof observations) {
  return { url, urlKey, observedAt, product, sources, extractorVersion, rulesVersion };
}

function readCurrent(db: Db, domainId: number, after?: Position) {
  return db
    .select({ ...columnsOf(products), goneAt: products.goneAt })
    .from(products)
    .where(
      and(eq(products.domainId, domainId), not(products.isAlias), after && sql`${products.urlKey} > ${after.urlKey}`),
    )
    .orderBy(products.urlKey)
    .limit(PAGE);
}

function readHistory(db: Db, domainId: number, after?: Position) {
  const isProductPage = sql`exists (select from products where products.domain_id = ${domainId} and products.url_key = observations.url_key)`;
  const isNext: SQL | undefined =
    after && sql`(observed_at, url_key) > (${after.observedAt.toISOString()}::timestamptz, ${after.urlKey}::uuid)`;
  return db
    .select({ ...columnsOf(observations), goneAt: sql<null>`null` })
    .from(observations)
    .where(and(eq(observations.domainId, domainId), not(observations.isSuperseded), isProductPage, isNext))
    .orderBy(observations.observedAt, observations.urlKey)
    .limit(PAGE);
}
