import { and, eq } from "drizzle-orm";
import type { Db } from "../connect";
import { type Domain, toDomain } from "../domains/find";
import { domains } from "../schema/domains";
import { leaseEnd } from "./begin";

/** Stands in for a commit that can wait: the turn keeps its domain, and learns of the operator's changes. */
export async function renewLease(db: Db, turn: Pick<Domain, "id" | "turnToken">): Promise<Domain | "superseded"> {
  const [row] = await db
    .update(domains)
    .set({ leasedUntil: leaseEnd })
    .where(and(eq(domains.id, turn.id), eq(domains.turnToken, turn.turnToken)))
    .returning()
    .prepare("renew-lease")
    .execute();
  return row ? toDomain(row) : "superseded";
}
