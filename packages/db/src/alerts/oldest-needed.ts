import { sql } from "drizzle-orm";
import type { Db } from "../connect";

/**
 * For each domain with an open alert about its data, the time from which its captures must be kept: a full pass
 * and a day before the onset, so that each failing page still has its last good capture.
 */
export async function oldestNeededByAlerts(db: Db): Promise<{ domainId: number; from: Date }[]> {
  const rows = await db.execute<{ domainId: number; fromMs: number }>(sql`
    select domains.id as "domainId",
           (extract(epoch from min(onset_at)) - (24 + coalesce((settings->'freshnessHours')::float8, 24)) * 3600)::float8 * 1000 as "fromMs"
    from alerts join domains on domains.id = alerts.domain_id
    where resolved_at is null and (findings <> '[]' or subject is not null and exists (select from products where domain_id = domains.id and suspicion is not null))
    group by domains.id`);
  return rows.map(({ domainId, fromMs }) => ({ domainId, from: new Date(fromMs) }));
}
