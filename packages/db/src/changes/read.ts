import { domainOf, parseDomain } from "@crawldeck/core/url/domain-of";
import { NotFoundError } from "@crawldeck/model/input-error";
import { and, desc, eq, gte, not, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { requireDomain } from "../domains/find";
import { exportedColumns, PRODUCT_COLUMNS, toExported, toExportedProduct } from "../products/exported";
import { productChanges } from "../schema/changes";
import { observations, products } from "../schema/history";
import { assignPositions } from "./assign-positions";

/** The last change that a reader has had. The time tells it from another that took its position after a restore. */
export type FeedPlace = [position: number, publishedAtMs: number];

const BEFORE_THE_FIRST: FeedPlace = [0, 0];

/** The most changes that one read for a domain passes over. */
const MOST_SCANNED = 50_000;

/** By its name, since a domain's id does not outlive it. */
const isOfDomain = (url: SQLWrapper, domain: string) => sql`split_part(${url}, '/', 3) = ${domain}`;

const placeOf = (row: typeof productChanges.$inferSelect): FeedPlace => [row.position, row.publishedAt.getTime()];

/** The place after every change that has been committed. */
export async function findFeedEnd(db: Db): Promise<FeedPlace> {
  while ((await assignPositions(db)) === "more");
  const [last] = await db.select().from(productChanges).orderBy(desc(productChanges.position)).limit(1);
  return last ? placeOf(last) : BEFORE_THE_FIRST;
}

/** The feed has every change that was made after this time. Null while it has them all. */
export async function findFeedStart(db: Db): Promise<Date | null> {
  const [first] = await db.select().from(productChanges).orderBy(productChanges.position).limit(1);
  return first && first.position > 1 ? first.publishedAt : null;
}

/** A removed domain can be followed for as long as the feed has its changes. */
export async function requireFeedDomain(db: Db, name: string): Promise<string> {
  try {
    return (await requireDomain(db, name)).name;
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
    await findFeedEnd(db);
    const host = parseDomain(name);
    const [told] = await db.execute(sql`
      select from product_changes where ${isOfDomain(sql`url`, host)} order by position desc limit 1`);
    if (!told) throw error;
    return host;
  }
}

/**
 * The changes after a place, or from the oldest that is kept. The place is "lost" when changes after it may be
 * missing: they were too old to keep, or the database has gone back to an earlier backup.
 */
export async function readChanges(db: Db, after: FeedPlace | undefined, limit: number, domain?: string) {
  const published = await assignPositions(db);
  const [position, publishedAtMs] = after ?? BEFORE_THE_FIRST;
  // The place's own row comes with the rest, so that a sweep cannot fall between the check and the read.
  const rows = await selectChanges(db, position, limit + 2, domain);
  const first = rows[0]?.product_changes;
  const anchor = position === 0 ? undefined : rows.shift()?.product_changes;
  const isKept =
    position === 0
      ? !after || (rows[0]?.product_changes.position ?? 1) === 1
      : anchor?.position === position && anchor.publishedAt.getTime() === publishedAtMs;
  if (!isKept) return "lost";

  const wanted = rows.filter(({ product_changes: { url } }) => domain === undefined || domainOf(url) === domain);
  const page = wanted.slice(0, limit);
  const last = (wanted.length > limit ? page : rows).at(-1)?.product_changes;
  const isScanCut = first !== undefined && last?.position === first.position + MOST_SCANNED;
  return {
    changes: page.map(({ product_changes: { previous, ...change }, observation, current }) => ({
      type: change.type,
      url: change.url,
      domain: domainOf(change.url),
      changedAt: change.changedAt.toISOString(),
      observedAt: change.observedAt.toISOString(),
      observation: observation && toExported(observation),
      current: current && toExportedProduct(current),
      previous:
        previous &&
        toExportedProduct({
          ...previous,
          url: change.url,
          observedAt: new Date(previous.observedAtMs),
          goneAt: previous.goneAtMs === null ? null : new Date(previous.goneAtMs),
          suspicion: null,
        }),
      changedFields: change.changedFields ?? [],
    })),
    place: last ? placeOf(last) : (after ?? BEFORE_THE_FIRST),
    hasMore: wanted.length > limit || isScanCut || published === "more",
  };
}

/** A domain's changes in the next stretch of the feed, and that stretch's two ends, where a cursor can stand. */
function isInStretchOf(domain: string, from: number) {
  const { position, url } = productChanges;
  const start = sql`(select min(position) from product_changes where position >= ${from})`;
  const end = sql`(select least(max(position), ${start} + ${MOST_SCANNED}) from product_changes)`;
  return sql`${position} <= ${end} and (${isOfDomain(url, domain)} or ${position} in (${start}, ${end}))`;
}

/** The limits make each a look-up by key, whatever the planner believes of the tables' sizes. */
function selectChanges(db: Db, from: number, limit: number, domain?: string) {
  const isOfPage = (table: typeof products | typeof observations) =>
    and(eq(table.domainId, productChanges.domainId), eq(table.urlKey, productChanges.urlKey));
  const observation = db
    .select(exportedColumns(observations))
    .from(observations)
    .where(
      and(
        isOfPage(observations),
        eq(observations.observedAt, productChanges.observedAt),
        not(observations.isSuperseded),
      ),
    )
    .limit(1)
    .as("observation");
  const current = db
    .select(PRODUCT_COLUMNS)
    .from(products)
    .where(and(isOfPage(products), not(products.isAlias)))
    .limit(1)
    .as("current");
  return db
    .select()
    .from(productChanges)
    .leftJoinLateral(observation, sql`true`)
    .leftJoinLateral(current, sql`true`)
    .where(and(gte(productChanges.position, from), domain === undefined ? undefined : isInStretchOf(domain, from)))
    .orderBy(productChanges.position)
    .limit(limit);
}
