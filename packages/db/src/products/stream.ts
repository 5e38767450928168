import { domainOf, withoutWww } from "@crawldeck/core/url/domain-of";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { addDays, startOfDay } from "@crawldeck/model/day";
import { and, eq, gte, lt, not, sql } from "drizzle-orm";
import { listRemovals } from "../changes/list-removals";
import { findFeedEnd } from "../changes/read";
import type { Db } from "../connect";
import { type Domain, toDomain } from "../domains/find";
import { epochMs } from "../epoch-ms";
import { domains } from "../schema/domains";
import { isLate, LATE_AFTER, observations } from "../schema/history";
import {
  type ExportedObservation,
  type ExportedRemoval,
  exportedColumns,
  toExported,
  toExportedProduct,
  toExportedRemoval,
} from "./exported";
import { matchesFilter, type ProductFilter } from "./filter";
import { readCurrentProducts } from "./read-current";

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

/**
 * The newest observation of each product page, or with `history` one for each of its captures, at its newest
 * revision. Each page of rows is a query of its own, so memory does not grow with the result, and a reader who
 * stalls holds no connection and no snapshot.
 */
export async function* streamObservations(
  db: Db,
  { domainIds, history, isOfLastPass, from, to, ...filter }: ExportFilter,
): AsyncGenerator<ExportedObservation> {
  for (const { domain, isBesideTwin } of await listScopes(db, { domainIds, tag: filter.tag })) {
    const oldest = history && filter.since ? await findOldestWritten(db, domain.id, filter.since) : undefined;
    const read = (after?: Position) =>
      history
        ? readHistory(db, domain, { ...filter, from, to, oldest }, after)
        : readCurrentProducts(
            db,
            {
              domain,
              isBesideTwin,
              ...filter,
              confirmedSince: isOfLastPass ? new Date(domain.openPass?.startedAtMs ?? 0) : undefined,
            },
            { after: after && { domainId: domain.id, urlKey: after.urlKey }, limit: PAGE },
          );
    for (let rows = await read(); ; rows = await read(rows.at(-1))) {
      for (const row of rows)
        yield "suspicion" in row ? toExportedProduct(row, domain.name) : toExported(row, domain.name);
      if (rows.length < PAGE) break;
    }
  }
}

/** The products that were merged, moved, excluded or deleted in a span of time, and that the same export does not list. */
export async function* streamRemovals(
  db: Db,
  { domainIds, tag, ...filter }: ExportFilter & { since: Date; until: Date },
): AsyncGenerator<ExportedRemoval> {
  await findFeedEnd(db);
  const scopes = new Map((await listScopes(db, { domainIds, tag })).map((scope) => [scope.domain.name, scope]));
  const read = (after?: UrlKey) => listRemovals(db, filter, { after, limit: PAGE });
  for (let rows = await read(); ; rows = await read(rows.at(-1)?.urlKey)) {
    for (const name of new Set(rows.map(({ url }) => domainOf(url)))) {
      const scope = scopes.get(name);
      // A removed domain has no scope.
      if (!scope && (domainIds || tag)) continue;
      const own = rows.filter(({ url }) => domainOf(url) === name);
      const keys = own.map(({ urlKey }) => urlKey);
      const listed = scope ? await readCurrentProducts(db, { ...scope, keys }, { limit: PAGE }) : [];
      const back = new Set(listed.map(({ urlKey }) => urlKey));
      yield* own.filter(({ urlKey }) => !back.has(urlKey)).map(toExportedRemoval);
    }
    if (rows.length < PAGE) return;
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

type Position = { urlKey: string; observedAt: Date };

function readHistory(
  db: Db,
  domain: Domain,
  { from, to, since, oldest, ...filter }: ExportFilter & { oldest?: Date },
  after?: Position,
) {
  const domainId = domain.id;
  const isProductPage = sql`exists (select from products where products.domain_id = ${domainId}
    and products.url_key = observations.url_key and ${matchesFilter(filter, domain) ?? sql`true`})`;
  const isInDays = and(
    since && gte(observations.writtenAt, since),
    oldest && gte(observations.observedAt, oldest),
    from ? gte(observations.observedAt, startOfDay(from)) : undefined,
    to && to < "9999" ? lt(observations.observedAt, startOfDay(addDays(to, 1))) : undefined,
  );
  const isNext =
    after && sql`(observed_at, url_key) > (${after.observedAt.toISOString()}::timestamptz, ${after.urlKey}::uuid)`;
  return db
    .select(exportedColumns(observations))
    .from(observations)
    .where(and(eq(observations.domainId, domainId), not(observations.isSuperseded), isProductPage, isInDays, isNext))
    .orderBy(observations.observedAt, observations.urlKey)
    .limit(PAGE);
}
