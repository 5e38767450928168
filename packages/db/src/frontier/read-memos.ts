import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Observed } from "@crawldeck/model/product";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";

export type Remembered = { key: UrlKey; findings: string | null } & Pick<Observed, "product" | "sources" | "rejected">;

/** What these visits found, as first seen. One whose day retention has removed is left out. */
export function readMemos(db: Db, domainId: number, visits: readonly { key: UrlKey; at: Date }[]) {
  const times = visits.map(({ at }) => at.toISOString()).sort();
  return db.execute<Remembered>(sql`
    select key, product, sources, coalesce(rejected, '[]') as rejected,
           (select findings from urls where domain_id = ${domainId} and urls.key = visit.key) as findings
    from ${rowSet("visit", visits, { key: "uuid", at: "timestamptz" })},
    lateral (select product, sources, rejected from observations
             where domain_id = ${domainId} and url_key = visit.key and observed_at = visit.at and revision = 0
               and observed_at between ${times.at(0)} and ${times.at(-1)} limit 1) as seen`);
}
