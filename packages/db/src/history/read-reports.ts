import type { Report } from "@crawldeck/core/catalogue/current-product";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

/** All that history says of these pages, oldest first and at its newest revision. Only a page's last observation is whole. */
export async function readReports(tx: Db, domainId: number, keys: readonly UrlKey[]): Promise<Report[]> {
  if (keys.length === 0) return [];
  const ofPages = sql`domain_id = ${domainId} and ${isAmongKeys(sql`url_key`, keys)}`;
  const rows = await tx.execute<{ report: Report }>(sql`
    select json_build_object('key', url_key, 'url', url, 'atMs', ${epochMs("at")}, 'kind', kind, 'observed', observed) as report
    from (
      select url_key, url, observed_at as at, 'page' as kind,
        case when observed_at = max(observed_at) over (partition by url_key)
          then json_build_object('product', product, 'sources', sources,
                                 'extractorVersion', extractor_version, 'rulesVersion', rules_version)
          else json_build_object('product', product - '{description,variants,image,images,custom}'::text[]) end as observed
      from observations where ${ofPages} and not is_superseded
      union all select url_key, url, fetched_at, 'gone', null from captures where ${ofPages} and kind = 'gone') as seen
    order by at`);
  return rows.map(({ report }) => report);
}
