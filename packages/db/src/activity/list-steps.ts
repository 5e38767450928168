import { COARSE_STEP_SECONDS, type Counts, FINE_STEP_SECONDS } from "@crawldeck/model/counters";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { unsummedSteps } from "./totals";

export interface StepRange {
  /** Null for the whole installation. */
  domainId: number | null;
  stepSeconds: number;
  fromMs: number;
  toMs: number;
}

const within = ({ fromMs, toMs }: StepRange) =>
  sql`at >= to_timestamp(${fromMs / 1000}) and at < to_timestamp(${toMs / 1000})`;

export async function listCountSteps(db: Db, range: StepRange) {
  const chosen = sql`step_seconds = ${range.stepSeconds} and ${within(range)}`;
  const steps =
    range.domainId === null
      ? sql`select at, counts from crawl_totals where ${chosen} union all ${unsummedSteps(range.stepSeconds, within(range))}`
      : sql`select at, counts from crawl_counts where domain_id = ${range.domainId} and ${chosen}`;
  return db.execute<{ atMs: number; counts: Counts }>(
    sql`select ${epochMs("at")} as "atMs", counts from (${steps}) steps`,
  );
}

/** A row for every step in which a worker ran. A domain that had no work then has a depth of 0 and no cap. */
export async function listQueueSteps(db: Db, range: StepRange) {
  const samples = (domainId: number) =>
    sql`(select at, depth, cap from queue_samples where domain_id = ${domainId} and step_seconds = ${range.stepSeconds} and ${within(range)})`;
  return db.execute<{ atMs: number; depth: number; cap: number | null }>(sql`
    select ${epochMs("at")} as "atMs", coalesce(own.depth, 0) as depth, own.cap
    from ${samples(0)} total full join ${samples(range.domainId ?? 0)} own using (at) order by at`);
}

/** When a crawl was first recorded, to within a coarse step, or exactly while the fine steps reach back to it. */
export async function findFirstActivityMs(db: Db): Promise<number | null> {
  const [row] = await db.execute<{ coarseMs: number | null; fineMs: number | null }>(sql`
    select ${epochMs("coarse")} as "coarseMs", ${epochMs("fine")} as "fineMs" from (select
      (select min(at) from crawl_counts where step_seconds = ${COARSE_STEP_SECONDS}) as coarse,
      (select min(at) from crawl_counts where step_seconds = ${FINE_STEP_SECONDS}) as fine) firsts`);
  if (!row?.coarseMs) return null;
  return row.fineMs && row.fineMs < row.coarseMs + COARSE_STEP_SECONDS * 1000 ? row.fineMs : row.coarseMs;
}
