import { COARSE_STEP_SECONDS, FINE_STEP_SECONDS } from "@crawldeck/model/counters";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";

/** The current bucket of each roll-up, as `step` and `at`. */
export const currentBuckets = sql.raw(`(
  select step, to_timestamp(floor(extract(epoch from now()) / step) * step) as at
  from unnest(array[${FINE_STEP_SECONDS}, ${COARSE_STEP_SECONDS}]) as step) as bucket`);

/** Notes the depth of every queue that has an allowance, and of all together. */
export async function sampleQueues(db: Db, installationCap: number): Promise<void> {
  await db.execute(sql`
    insert into queue_samples as sample (domain_id, step_seconds, at, depth, cap)
    select id, step, at, depth, cap from ${currentBuckets}, (
      select id, queue_depth as depth, queue_allowance as cap from domains where queue_allowance > 0
      union all
      select 0, coalesce(sum(queue_depth), 0), coalesce(nullif(sum(queue_allowance), 0), ${installationCap}) from domains) as queue
    order by id, step
    on conflict (domain_id, step_seconds, at) do update set depth = excluded.depth, cap = excluded.cap
    where excluded.depth > sample.depth or excluded.depth = sample.depth and excluded.cap <> sample.cap`);
}
