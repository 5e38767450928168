import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import { and, eq, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { backlog, urls } from "../schema/frontier";

const UNSEEN = { kind: "page", followsLinks: false, depth: 0 } as const;

/** Queues URLs whether or not they are due. One that the domain has not seen is fetched without following its links. */
export async function refetchUrls(db: Db, domainId: number, wanted: readonly CanonicalUrl[]): Promise<void> {
  const known = await db
    .select({ url: urls.url, route: { kind: urls.kind, followsLinks: urls.followsLinks, depth: urls.depth } })
    .from(urls)
    .where(and(eq(urls.domainId, domainId), isAmongKeys(urls.key, wanted.map(urlKey))));
  const routes = new Map(known.map(({ url, route }) => [url, route]));
  await db
    .insert(backlog)
    .values(
      wanted.map((url) => ({ domainId, source: "url" as const, url, ...(routes.get(url) ?? UNSEEN), isForced: true })),
    );
}

/** Until the transaction ends, so that two submissions cannot both be given the same room. */
export async function lockSubmissions(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck submissions'))`);
}
