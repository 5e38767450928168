import { redactDetails } from "@crawldeck/core/model/redact-details";
import type { Db } from "../connect";
import { auditLog } from "../schema/audit";

export interface Change {
  by: string;
  /** Named like the tRPC procedure that does the same, such as `domains.pause`. */
  action: string;
  /** What was changed: a domain, a user's name, `alert 17`. */
  target?: string | null;
  /** Secrets are taken out here, and long values are cut. */
  details?: object;
}

export async function recordChange(db: Db, { by, action, target, details }: Change): Promise<void> {
  await db.insert(auditLog).values({
    by,
    action,
    target: target && String(redactDetails(target)),
    details: details && redactDetails(details),
  });
}
