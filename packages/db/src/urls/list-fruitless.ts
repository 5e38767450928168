import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import { and, inArray, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { urls } from "../schema/frontier";

/** Those of the URLs that led nowhere, with the reason. */
export function listFruitlessUrls(db: Db, domainIds: readonly number[], wanted: readonly CanonicalUrl[]) {
  return db
    .select({ url: urls.url, state: urls.state, detail: urls.detail })
    .from(urls)
    .where(
      and(
        inArray(urls.domainId, [...domainIds]),
        isAmongKeys(urls.key, wanted.map(urlKey)),
        sql`${urls.state} in ('gone', 'skipped', 'dead')`,
      ),
    );
}
