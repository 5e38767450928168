import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import { and, eq } from "drizzle-orm";
import type { Db } from "../connect";
import { backlog, urls } from "../schema/frontier";

/** Queues a URL whether or not it is due. One that the domain has not seen is fetched without following its links. */
export async function refetchUrl(db: Db, domainId: number, url: CanonicalUrl): Promise<void> {
  const [route = { kind: "page" as const, followsLinks: false, depth: 0 }] = await db
    .select({ kind: urls.kind, followsLinks: urls.followsLinks, depth: urls.depth })
    .from(urls)
    .where(and(eq(urls.domainId, domainId), eq(urls.key, urlKey(url))));
  await db.insert(backlog).values({ domainId, source: "url", url, ...route, isForced: true });
}
