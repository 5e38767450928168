import { count, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { alerts } from "../schema/alerts";
import { domains } from "../schema/domains";
import { silencedUntil } from "./silenced";

export function countOpenAlerts(db: Db) {
  const state = sql<string>`case when ${alerts.acknowledgedAt} is not null then 'acknowledged'
    when ${silencedUntil} is not null then 'silenced' else 'firing' end`;
  return db
    .select({ domain: domains.name, kind: alerts.kind, severity: alerts.severity, state, count: count() })
    .from(alerts)
    .leftJoin(domains, eq(domains.id, alerts.domainId))
    .where(isNull(alerts.resolvedAt))
    .groupBy(sql`1, 2, 3, 4`);
}
