import type { Db } from "../connect";
import { type Domain, toDomain } from "../domains/find";
import { domains } from "../schema/domains";
import { isHeldBy, leaseEnd, type TurnClaim } from "./begin";

/** Stands in for a commit that can wait: the turn keeps its domain, and learns of the operator's changes. */
export async function renewLease(db: Db, turn: TurnClaim): Promise<Domain | "superseded"> {
  const [row] = await db
    .update(domains)
    .set({ leasedUntil: leaseEnd })
    .where(isHeldBy(turn))
    .returning()
    .prepare("renew-lease")
    .execute();
  return row ? toDomain(row) : "superseded";
}
