import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { ProductChangeType } from "@crawldeck/model/product-change";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";

export interface NewChange {
  type: ProductChangeType;
  domainId: number;
  key: UrlKey;
  url: CanonicalUrl;
  observedAt: Date;
}

/** They get their positions in the feed, in this order, once they are committed. */
export async function addChanges(tx: Db, changes: readonly NewChange[]): Promise<void> {
  if (changes.length === 0) return;
  const columns = { type: "text", domainId: "int", key: "uuid", url: "text", observedAt: "timestamptz" };
  await tx.execute(sql`
    insert into pending_changes (type, domain_id, url_key, url, observed_at)
    select * from ${rowSet("change", changes, columns)}`);
}

/** For every listed product of a domain, without reading them out. */
export async function addRemovals(tx: Db, domainId: number): Promise<void> {
  await tx.execute(sql`
    insert into pending_changes (type, domain_id, url_key, url, observed_at)
    select 'removed', domain_id, url_key, url, observed_at from products where domain_id = ${domainId} and not is_alias`);
}
