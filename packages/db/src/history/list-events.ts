import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { PageEvent } from "@crawldeck/model/page-event";
import { filledFields, type Observed } from "@crawldeck/model/product";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { type PackedEvent, unpackEvents } from "./packed-events";

type Row = { atMs: number; events: PackedEvent[]; sha256: string } & Omit<Observed, "sources" | "rejected">;

/** The events of a URL's latest visits, oldest first. */
export async function listEvents(db: Db, domainId: number, key: UrlKey, visitLimit = 200): Promise<PageEvent[]> {
  const isPage = sql`domain_id = ${domainId} and url_key = ${key}`;
  const rows = await db.execute<Row>(sql`
    select ${epochMs("at")} as "atMs", events, (select sha256 from captures where ${isPage} and fetched_at = at) as sha256,
           product, extractor_version as "extractorVersion", rules_version as "rulesVersion"
    from (select at, events from visits where ${isPage} order by at desc limit ${visitLimit}) as visit
    left join lateral (select * from observations where ${isPage} and observed_at = at and revision = 0 limit 1) as seen on true
    order by at`);
  return rows.flatMap(({ atMs, events, product, ...stored }) =>
    unpackEvents(events, new Date(atMs), { ...stored, isProduct: product !== null, filled: filledFields(product) }),
  );
}
