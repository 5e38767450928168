import { and, inArray, not, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { hasTurn, hasWorkBy } from "./work";

export const LOOKAHEAD_MS = 2000;

/** Domains that need a turn, longest due first. One over its allowance needs a turn to shrink, even while paused. */
export async function findDueDomains(db: Db, among?: readonly number[]): Promise<number[]> {
  const soon = sql`(now() + make_interval(secs => ${LOOKAHEAD_MS / 1000}))`;
  const needsTurn = sql`(domains.queue_depth > domains.queue_allowance or domains.queue_allowance > 0 and ${hasWorkBy(soon)})`;
  const rows = await db
    .select({ id: domains.id })
    .from(domains)
    .where(and(among && inArray(domains.id, [...among]), not(hasTurn), needsTurn))
    .orderBy(sql`${domains.notBefore} nulls first`);
  return rows.map((row) => row.id);
}
