import { and, eq, not, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { type Domain, toDomain } from "../domains/find";
import { domains, robots } from "../schema/domains";
import { hasTurn } from "./work";

/** Longer than a turn may go on sending after its last commit, so two turns never send at once. */
export const leaseEnd = sql`clock_timestamp() + interval '5 seconds'`;

export type TurnClaim = Pick<Domain, "id" | "turnToken">;

/** The fence: a turn finds its domain's row only while it holds the latest token. */
export function isHeldBy({ id, turnToken }: TurnClaim) {
  return and(eq(domains.id, id), eq(domains.turnToken, turnToken));
}

export interface StoredRobots {
  text: string;
  refreshAt: Date;
}

/** Takes the domain by raising its fencing token. Null while another turn holds it, or when it is gone. */
export async function beginTurn(db: Db, id: number): Promise<{ domain: Domain; robots: StoredRobots | null } | null> {
  const [row] = await db
    .update(domains)
    .set({ turnToken: sql`${domains.turnToken} + 1`, leasedUntil: leaseEnd })
    .where(and(eq(domains.id, id), not(hasTurn)))
    .returning();
  if (!row) return null;
  const [copy] = await db
    .select({ text: robots.text, refreshAt: robots.refreshAt })
    .from(robots)
    .where(eq(robots.domainId, id));
  return { domain: toDomain(row), robots: copy ?? null };
}

/** Lets the next turn begin at once. */
export async function endTurn(db: Db, turn: TurnClaim): Promise<void> {
  await db.update(domains).set({ leasedUntil: null }).where(isHeldBy(turn));
}
