import { COARSE_STEP_SECONDS, type Counts, FINE_STEP_SECONDS } from "@crawldeck/core/model/counters";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

export type Vitals = {
  id: number;
  /** The current coarse step and the six before it. */
  lastHour: Counts | null;
  /** URLs a minute that entered and left the frontier, over the last five minutes. */
  inflow: number;
  outflow: number;
  /** Since when the URL that has been due longest has waited. */
  oldestDueAtMs: number | null;
  catalogue: { products: number; freshPrices: number } | null;
  openAlerts: number;
};

/** What the lists of domains show beside their status. It reads roll-ups, and one index entry of the frontier. */
export async function listVitals(db: Db, id?: number): Promise<Vitals[]> {
  const recent = (step: number, seconds: number) =>
    sql`domain_id = domains.id and step_seconds = ${step} and at > now() - make_interval(secs => ${seconds})`;
  // A domain that began a minute ago has not been flowing for five.
  const minutes = sql`greatest(extract(epoch from now() - min(at))::float8, ${FINE_STEP_SECONDS}) / 60`;
  return db.execute<Vitals>(sql`
    select id, inflow, outflow,
      (select jsonb_object_agg(key, total) from (
        select key, sum(value::float8) as total from crawl_counts, jsonb_each(counts)
        where ${recent(COARSE_STEP_SECONDS, 3600 + COARSE_STEP_SECONDS)} group by key) sums) as "lastHour",
      (select ${epochMs("min(due_at)")} from frontier where domain_id = domains.id and due_at <= now()) as "oldestDueAtMs",
      (select json_build_object('products', products, 'freshPrices', fresh_prices)
        from catalogues where domain_id = domains.id) as catalogue,
      coalesce(open.count, 0)::int as "openAlerts"
    from domains
    left join (select domain_id, count(*) from alerts where resolved_at is null group by 1) open on open.domain_id = id
    cross join lateral (
      select coalesce(sum((counts->'added')::float8) / (${minutes}), 0) as inflow,
             coalesce(sum((counts->'finished')::float8) / (${minutes}), 0) as outflow
      from crawl_counts where ${recent(FINE_STEP_SECONDS, 300)}) flow
    where ${id === undefined ? sql`true` : sql`id = ${id}`}`);
}
