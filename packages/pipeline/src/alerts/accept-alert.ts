import { acceptanceOf } from "@crawldeck/core/drift/accept";
import { lockAlerts, requireAlertRow } from "@crawldeck/db/alerts/lock";
import type { Db } from "@crawldeck/db/connect";
import { findDomainById } from "@crawldeck/db/domains/find";
import { lockProgress, saveProgress } from "@crawldeck/db/drift/progress";
import { lockCatalogue } from "@crawldeck/db/products/save";
import { countWaiting } from "@crawldeck/db/screening/suspects";
import { InputError } from "@crawldeck/model/input-error";
import { acceptIncidents } from "../publish/decide";
import { resolveAlert } from "./change-alert";

/** Held products that were published, and missing ones that are now gone. */
export interface Released {
  released: number;
  gone: number;
}

const NONE = { held: 0, missing: 0 };

/**
 * Resolves an alert about data: what it reports becomes the new baseline, and the products that it holds are believed.
 * Returns what became of those, or null when the alert was accepted before.
 */
export async function acceptAlert(
  db: Db,
  { id, by, note }: { id: string; by: string; note?: string | undefined },
): Promise<Released | null> {
  const found = await requireAlertRow(db, id);
  const { domainId } = found;
  if (domainId === null || (found.findings.length === 0 && found.subject === null)) {
    throw new InputError(
      "Only an alert about extracted data has a baseline to reset. Silence this one, or change its limit.",
    );
  }
  return db.transaction(async (tx) => {
    const progress = await lockProgress(tx, domainId);
    const domain = await findDomainById(tx, domainId);
    await lockCatalogue(tx, domainId);
    const [alert] = await lockAlerts(tx, [id]);
    if (!progress || !alert || alert.resolution === "accepted") return null;
    if (alert.resolvedAt) throw new InputError(`Alert ${id} is already resolved, so there is nothing to accept.`);
    const acceptances = [...progress.acceptances, acceptanceOf(alert.findings, progress.newestAt?.getTime() ?? 0)];
    await saveProgress(tx, domainId, { acceptances, isBehind: true });
    await resolveAlert(tx, alert, { type: "accepted", at: new Date(), by, note: note || undefined });
    const [before = NONE] = await countWaiting(tx, domainId);
    if (domain && alert.subject) await acceptIncidents(tx, domain, alert.subject);
    const [after = NONE] = await countWaiting(tx, domainId);
    return { released: before.held - after.held, gone: before.missing - after.missing };
  });
}
