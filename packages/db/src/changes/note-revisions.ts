import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";

export type RevisedCapture = { key: UrlKey; url: CanonicalUrl; at: string };

/** Tells the feed of revised history, which the triggers on current products do not see. */
export async function noteRevisions(
  tx: Db,
  domainId: number,
  type: "corrected" | "reverted",
  captures: readonly RevisedCapture[],
): Promise<void> {
  await tx.execute(sql`
    insert into pending_changes (type, domain_id, url_key, url, observed_at)
    select ${type}, ${domainId}, capture.* from ${rowSet("capture", captures, { key: "uuid", url: "text", at: "timestamptz" })}
    order by at, key`);
}
