import { domainOf, withoutWww } from "@crawldeck/core/url/domain-of";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { addDays, HOUR_MS, startOfDay } from "@crawldeck/model/day";
import { and, eq, gt, gte, lt, not, type SQL, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import { listRemovals } from "../changes/list-removals";
import { findFeedEnd } from "../changes/read";
import type { Db } from "../connect";
import { type Domain, toDomain } from "../domains/find";
import { epochMs } from "../epoch-ms";
import { domains } from "../schema/domains";
import { isLate, LATE_AFTER, observations, products } from "../schema/history";
import {
  type ExportedObservation,
  type ExportedRow,
  exportedColumns,
  toExported,
  toExportedProduct,
  toExportedRemoval,
} from "./exported";
import { matchesFilter, type ProductFilter } from "./filter";
import { type PageKey, readCurrentProducts } from "./read-current";

/** The exported domains, by name. Their settings hold secrets. */
async function listScopes(db: Db, { domainIds, tag }: ExportFilter) {
  const all = (await db.select().from(domains).orderBy(domains.name)).map(toDomain);
  const chosen = all.filter(({ id }) => !domainIds || domainIds.includes(id));
  const names = new Set(chosen.map(({ name }) => name));
  return chosen
    .filter(({ settings }) => !tag || settings.tags.includes(tag))
    .map((domain) => {
      const bare = withoutWww(domain.name);
      return { domain, isBesideTwin: names.has(bare) && names.has(`www.${bare}`) };
    });
}

/** History is that of the products which match the filter now. */
export interface ExportFilter extends ProductFilter {
  domainIds?: readonly number[];
  history?: boolean;
  /** Only the products that each domain's last pass confirmed, and the gone ones. */
  isOfLastPass?: boolean;
  /** The first and the last UTC day of history. */
  from?: string;
  to?: string;
  /** Only the rows that were written since then, whenever they were observed. */
  since?: Date;
}

const PAGE = 1000;

/** Each page of rows is a query of its own, so memory stays flat, and a reader who stalls holds no connection. */
async function* pagesOf<Place, Row extends Place>(read: (after?: Place) => PromiseLike<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await read(); rows.length > 0; rows = await read(rows.at(-1))) {
    yield rows;
    if (rows.length < PAGE) return;
  }
}

/** The newest observation of each product page, or with `history` one for each of its captures, at its newest revision. */
export async function* streamObservations(
  db: Db,
  { domainIds, history, isOfLastPass, ...filter }: ExportFilter,
): AsyncGenerator<ExportedObservation> {
  for (const scope of await listScopes(db, { domainIds, tag: filter.tag })) {
    const { domain } = scope;
    if (history) {
      yield* streamHistory(db, domain, filter);
      continue;
    }
    const confirmedSince = isOfLastPass ? new Date(domain.openPass?.startedAtMs ?? 0) : undefined;
    const read = (after?: PageKey) =>
      readCurrentProducts(db, { ...scope, ...filter, confirmedSince }, { after, limit: PAGE });
    for await (const rows of pagesOf(read)) for (const row of rows) yield toExportedProduct(row, domain.name);
  }
}

/**
 * What an increment says of the products that were merged, moved, excluded or deleted in a span of time. Each that the
 * same export does not list is a removal. In history, a page that is no product any more has its visits as they stand now.
 */
export async function* streamRemovals(
  db: Db,
  { domainIds, tag, ...filter }: ExportFilter & { since: Date; until: Date },
): AsyncGenerator<ExportedRow> {
  await findFeedEnd(db);
  const scopes = new Map((await listScopes(db, { domainIds, tag })).map((scope) => [scope.domain.name, scope]));
  const existing = new Set((await listScopes(db, {})).map(({ domain }) => domain.name));
  const read = (after?: { urlKey: UrlKey }) => listRemovals(db, filter, { after: after?.urlKey, limit: PAGE });
  for await (const rows of pagesOf(read)) {
    for (const name of new Set(rows.map(({ url }) => domainOf(url)))) {
      const scope = scopes.get(name);
      // A removed domain has no scope, and may have had the tag.
      if (!scope && (domainIds || existing.has(name))) continue;
      const own = rows.filter(({ url }) => domainOf(url) === name);
      const keys = own.map(({ urlKey }) => urlKey);
      if (filter.history) {
        if (scope)
          yield* readVisits(
            db,
            scope.domain,
            filter,
            isAmongKeys(observations.urlKey, keys),
            not(isProduct(scope.domain)),
          );
        continue;
      }
      const listed = scope ? await readCurrentProducts(db, { ...scope, keys }, { limit: PAGE }) : [];
      const back = new Set(listed.map(({ urlKey }) => urlKey));
      yield* own.filter(({ urlKey }) => !back.has(urlKey)).map(toExportedRemoval);
    }
  }
}

/** An increment also has the earlier visits to the pages that have only now become products. */
async function* streamHistory(db: Db, domain: Domain, { since, ...filter }: ExportFilter) {
  const read = (...conditions: SQL[]) => readVisits(db, domain, filter, isProduct(domain, filter), ...conditions);
  if (!since) return yield* read();
  const { writtenAt, observedAt, urlKey } = observations;
  yield* read(gte(writtenAt, since), gte(observedAt, await findOldestWritten(db, domain.id, since)));

  const listAdded = (after?: { key: UrlKey }) =>
    db
      .select({ key: products.urlKey })
      .from(products)
      .where(
        and(eq(products.domainId, domain.id), gte(products.addedAt, since), after && gt(products.urlKey, after.key)),
      )
      .orderBy(products.urlKey)
      .limit(PAGE);
  // This only spares the later days. The hour is for a crawler whose clock is ahead.
  const isEarlier = lt(observedAt, new Date(since.getTime() + HOUR_MS));
  for await (const added of pagesOf(listAdded)) {
    const keys = added.map(({ key }) => key);
    yield* read(isAmongKeys(urlKey, keys), lt(writtenAt, since), isEarlier);
  }
}

/** Nothing that was written since then was observed before this, so an increment skips the days before it. */
async function findOldestWritten(db: Db, domainId: number, since: Date): Promise<Date> {
  const time = sql`${since.toISOString()}::timestamptz`;
  // The offset keeps the planner from walking all of history in the order of observation.
  const [oldest] = await db.execute<{ ms: number }>(sql`
    select ${epochMs("oldest")} as ms from (select least(min(observed_at), ${time} - ${LATE_AFTER}) as oldest from (
      select observed_at from observations where domain_id = ${domainId} and ${isLate} and written_at >= ${time} offset 0) late) found`);
  return new Date(oldest?.ms ?? 0);
}

function isProduct(domain: Domain, filter: ProductFilter = {}): SQL {
  return sql`exists (select from products where products.domain_id = ${domain.id}
    and products.url_key = observations.url_key and ${matchesFilter(filter, domain) ?? sql`true`})`;
}

async function* readVisits(db: Db, domain: Domain, { from, to }: ExportFilter, ...conditions: SQL[]) {
  const isWanted = and(
    eq(observations.domainId, domain.id),
    not(observations.isSuperseded),
    from ? gte(observations.observedAt, startOfDay(from)) : undefined,
    to && to < "9999" ? lt(observations.observedAt, startOfDay(addDays(to, 1))) : undefined,
    ...conditions,
  );
  const read = (after?: { urlKey: string; observedAt: Date }) => {
    const isNext =
      after && sql`(observed_at, url_key) > (${after.observedAt.toISOString()}::timestamptz, ${after.urlKey}::uuid)`;
    return db
      .select(exportedColumns(observations))
      .from(observations)
      .where(and(isWanted, isNext))
      .orderBy(observations.observedAt, observations.urlKey)
      .limit(PAGE);
  };
  for await (const rows of pagesOf(read)) for (const row of rows) yield toExported(row, domain.name);
}
