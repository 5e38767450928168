import { type Counts, FINE_STEP_SECONDS } from "@crawldeck/model/counters";
import { and, eq, gte, inArray } from "drizzle-orm";
import type { Db } from "../connect";
import { crawlCounts } from "../schema/activity";

export function listRecentCounts(
  db: Db,
  domainIds: number[],
  since: Date,
): Promise<{ domainId: number; at: Date; counts: Counts }[]> {
  return db
    .select()
    .from(crawlCounts)
    .where(
      and(
        inArray(crawlCounts.domainId, domainIds),
        eq(crawlCounts.stepSeconds, FINE_STEP_SECONDS),
        gte(crawlCounts.at, since),
      ),
    );
}
