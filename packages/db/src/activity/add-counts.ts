import type { Counts } from "@crawldeck/model/counters";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { currentBuckets } from "./sample-queues";

export async function addToRollUps(tx: Db, domainId: number, counts: Counts): Promise<void> {
  if (Object.keys(counts).length === 0) return;
  await tx.execute(sql`
    insert into crawl_counts as rollup (domain_id, step_seconds, at, counts)
    select ${domainId}, step, at, ${JSON.stringify(counts)}::jsonb from ${currentBuckets}
    on conflict (domain_id, step_seconds, at) do update set counts = rollup.counts || (
      select jsonb_object_agg(key, value::numeric + coalesce((rollup.counts->key)::numeric, 0)) from jsonb_each(excluded.counts))`);
}
