import { COARSE_STEP_SECONDS, FINE_STEP_SECONDS } from "@crawldeck/model/counters";
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";

/** The steps after the last one in `crawl_totals`, summed over the domains, as rows of `at` and `counts`. */
export function unsummedSteps(stepSeconds: number, condition: SQL): SQL {
  return sql`
    select at, jsonb_object_agg(key, total) as counts from (
      select at, key, sum(value::float8) as total from crawl_counts, jsonb_each(counts)
      where step_seconds = ${stepSeconds} and ${condition}
        and at > (select coalesce(max(at), '-infinity') from crawl_totals where step_seconds = ${stepSeconds})
      group by at, key) sums
    group by at`;
}

/** Sums the steps that no commit can still add to, so that a chart of all domains costs as much as a chart of one. */
export async function sumEndedSteps(db: Db): Promise<void> {
  for (const step of [FINE_STEP_SECONDS, COARSE_STEP_SECONDS]) {
    const hasEnded = sql`at < now() - make_interval(secs => ${step + 20})`;
    await db.execute(sql`
      insert into crawl_totals (step_seconds, at, counts)
      select ${step}, at, counts from (${unsummedSteps(step, hasEnded)}) steps on conflict do nothing`);
  }
}
