import { listRecentCounts } from "@crawldeck/db/activity/list-recent";
import type { Db } from "@crawldeck/db/connect";
import { FINE_STEP_SECONDS } from "@crawldeck/model/counters";
import { fetchSuccess } from "@crawldeck/model/fetch-success";

const STEPS = 30;
const STEP_MS = FINE_STEP_SECONDS * 1000;

/** Gives each domain its requests in the fine steps of the last five minutes. Steps with none are left out. */
export async function withTrends<Row extends { id: number }>(db: Db, rows: Row[]) {
  const firstMs = (Math.floor(Date.now() / STEP_MS) - STEPS + 1) * STEP_MS;
  const counted = await listRecentCounts(
    db,
    rows.map(({ id }) => id),
    new Date(firstMs),
  );
  return rows.map((row) => {
    const bars = counted
      .filter(({ domainId }) => domainId === row.id)
      .map(({ at, counts }) => ({ step: (at.getTime() - firstMs) / STEP_MS, ...fetchSuccess(counts) }))
      .filter(({ requests }) => requests > 0);
    return { ...row, trend: { steps: STEPS, bars } };
  });
}
