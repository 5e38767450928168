import type { Unmended } from "@crawldeck/model/repair";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";

/** The days on which replayed visits since the onset have no believed price, of products that had one and are on sale. */
export async function countUnmended(
  db: Db,
  replay: { id: number; domainId: number },
  onsetAt: Date,
): Promise<Unmended[]> {
  const onset = onsetAt.toISOString();
  const runs = sql`select from price_runs where domain_id = ${replay.domainId} and url_key = page.url_key`;
  return [
    ...(await db.execute<Unmended>(sql`
      select day, count(*) filter (where not is_priced)::int as visits, count(*)::int as "of" from (
        select to_char(page.observed_at at time zone 'UTC', 'YYYY-MM-DD') as day,
               exists (${runs} and page.observed_at between from_at and to_at
                       and (price is not null or availability in ('out_of_stock', 'discontinued'))) as is_priced
        from replay_pages as page
        join products on products.domain_id = ${replay.domainId} and products.url_key = page.url_key
        where page.replay_id = ${replay.id} and page.rank > 0 and page.observed_at >= ${onset}
          and products.gone_at is null and not products.is_alias
          and exists (${runs} and from_at < ${onset} and price is not null)) as visit
      group by day having not bool_and(is_priced) order by day`)),
  ];
}
