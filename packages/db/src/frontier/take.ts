import type { Entry } from "@crawldeck/core/frontier/entry";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { and, eq, inArray, isNotNull, isNull, lte, not, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { frontier, urls } from "../schema/frontier";

/** The next entries of the lanes or of the queue: requested ones, and then the longest due. They keep their rows: the turn owns the domain, and says which it holds. */
export async function takeEntries(
  db: Db,
  domainId: number,
  want: { dueBy: Date; limit: number; held: readonly UrlKey[]; ofLanes?: boolean },
): Promise<Entry[]> {
  const previous = sql<Entry["previous"]>`(
    select json_build_object('body', body, 'etag', etag, 'lastModified', last_modified, 'memo', memo) from urls
    where urls.domain_id = frontier.domain_id and urls.key = frontier.key and body is not null)`;
  const lineage = sql<Entry["lineage"]>`(
    select lineage from urls where urls.domain_id = frontier.domain_id and urls.key = frontier.key)`;
  const rows = await db
    .select({ row: frontier, previous, lineage })
    .from(frontier)
    .where(
      and(
        eq(frontier.domainId, domainId),
        lte(frontier.dueAt, want.dueBy),
        not(isAmongKeys(frontier.key, want.held)),
        (want.ofLanes ? isNotNull : isNull)(frontier.lane),
      ),
    )
    .orderBy(...(want.ofLanes ? [sql`lane <> 'requested'`] : []), frontier.dueAt, frontier.key)
    .limit(want.limit);
  return rows.map(({ row: { url, key, kind, followsLinks, depth, requestUrl, attempts, ...row }, ...known }) => ({
    ...{ url, key, kind, followsLinks, depth, requestUrl, attempts, ...known },
    via: row.via ?? [],
    lane: row.lane,
    dueAtMs: row.dueAt.getTime(),
    firstFailedAtMs: row.firstFailedAt?.getTime() ?? null,
  }));
}

/** A few pages that were fetched well, for probes. */
export async function listGoodPages(db: Db, domainId: number): Promise<CanonicalUrl[]> {
  const rows = await db
    .select({ url: urls.url })
    .from(urls)
    .where(
      and(
        eq(urls.domainId, domainId),
        eq(urls.state, "fetched"),
        inArray(urls.kind, ["page", "start"]),
        isNotNull(urls.body),
        sql`${urls.detail} is null`,
      ),
    )
    .orderBy(urls.key)
    .limit(32);
  return rows.map((row) => row.url);
}
