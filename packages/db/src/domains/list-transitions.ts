import type { BreakerTransition } from "@crawldeck/model/breaker";
import { and, desc, eq, lte } from "drizzle-orm";
import type { Db } from "../connect";
import { breakerTransitions as transitions } from "../schema/domains";

/** A breaker's transitions up to a moment, newest first. */
export async function listTransitions(
  db: Db,
  domainId: number,
  page: { toMs: number; limit: number; offset: number },
): Promise<(BreakerTransition & { id: number })[]> {
  const rows = await db
    .select()
    .from(transitions)
    .where(and(eq(transitions.domainId, domainId), lte(transitions.at, new Date(page.toMs))))
    .orderBy(desc(transitions.at), desc(transitions.id))
    .limit(page.limit)
    .offset(page.offset);
  return rows.map(({ id, at, from, to, reason }) => ({ id, atMs: at.getTime(), from, to, reason }));
}
