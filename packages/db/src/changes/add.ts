import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { ProductChangeType } from "@crawldeck/model/product-change";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";
import type { Previous } from "../schema/changes";

export interface NewChange {
  type: ProductChangeType;
  domainId: number;
  key: UrlKey;
  url: CanonicalUrl;
  observedAt: Date;
  previous: Previous | null;
  changedFields: readonly string[];
}

/** They get their positions in the feed, in this order, once they are committed. */
export async function addChanges(tx: Db, changes: readonly NewChange[]): Promise<void> {
  if (changes.length === 0) return;
  const columns = {
    type: "text",
    domainId: "int",
    key: "uuid",
    url: "text",
    observedAt: "timestamptz",
    previous: "jsonb",
    changedFields: "text[]",
  };
  const rows = changes.map((change) => ({ ...change, previous: change.previous && previousOf(change.previous) }));
  await tx.execute(sql`
    insert into pending_changes (type, domain_id, url_key, url, observed_at, previous, changed_fields)
    select * from ${rowSet("change", rows, columns)}`);
}

function previousOf(row: Previous): Previous {
  const { observedAtMs, product, sources, extractorVersion, rulesVersion, goneAtMs, goneReason, name, brand } = row;
  return { observedAtMs, product, sources, extractorVersion, rulesVersion, goneAtMs, goneReason, name, brand };
}

/** For every listed product of a domain, without reading them out. */
export async function addRemovals(tx: Db, domainId: number): Promise<void> {
  await tx.execute(sql`
    insert into pending_changes (type, domain_id, url_key, url, observed_at)
    select 'removed', domain_id, url_key, url, observed_at from products where domain_id = ${domainId} and not is_alias`);
}
