import { dayOf } from "@crawldeck/model/day";
import { eq, max, min } from "drizzle-orm";
import type { Db } from "../connect";
import { captures } from "../schema/history";

/** The first and the last day of which the domain has captures. */
export async function findKeptSpan(db: Db, domainId: number): Promise<{ from: string; to: string } | null> {
  const [row] = await db
    .select({ from: min(captures.fetchedAt), to: max(captures.fetchedAt) })
    .from(captures)
    .where(eq(captures.domainId, domainId));
  return row?.from && row.to ? { from: dayOf(row.from), to: dayOf(row.to) } : null;
}
