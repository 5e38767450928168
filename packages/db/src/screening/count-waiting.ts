import { type IncidentSubject, type StateReason, subjectOf, TROUBLES } from "@crawldeck/model/product-state";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { findScreenState } from "./state";

/** The products that accepting the domain's alert on this subject would believe, commonest reason first. */
export async function countWaiting(db: Db, domainId: number, subject: IncidentSubject) {
  const state = await findScreenState(db, domainId);
  const troubles = TROUBLES.filter((trouble) => subjectOf(trouble) === subject && state?.incidents[trouble]);
  const reasons = await db.execute<{ reason: StateReason; count: number }>(sql`
    select suspicion->>'reason' as reason, count(*)::int from products
    where domain_id = ${domainId} and suspicion is not null and not suspicion ? 'isRejected'
      and suspicion->>'trouble' = any(${sql.param(troubles)}::text[])
    group by 1 order by 2 desc, 1`);
  return {
    total: reasons.reduce((sum, { count }) => sum + count, 0),
    reasons: [...reasons],
    isBarren: subject === "products" && Boolean(state?.barren),
  };
}
