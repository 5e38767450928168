import { acceptanceOf } from "@crawldeck/core/drift/accept";
import { InputError } from "@crawldeck/model/input-error";
import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { lockProgress } from "../drift/progress";
import { alerts } from "../schema/alerts";
import { driftProgress } from "../schema/drift";
import { lockAlerts, noSuchAlert } from "./acknowledge";
import { resolveAlert } from "./change";

/** Resolves a drift alert, and makes what it reports the new baseline. */
export async function acceptAlert(
  db: Db,
  { id, by, note }: { id: string; by: string; note?: string | undefined },
): Promise<void> {
  const [found] = await db
    .select()
    .from(alerts)
    .where(eq(alerts.id, Number(id)));
  if (!found) throw noSuchAlert(id);
  const { domainId } = found;
  if (domainId === null || found.findings.length === 0) {
    throw new InputError(
      "Only an alert about extracted data has a baseline to reset. Silence this one, or change its limit.",
    );
  }
  await db.transaction(async (tx) => {
    const progress = await lockProgress(tx, domainId);
    const [alert] = await lockAlerts(tx, [id]);
    if (!progress || !alert || alert.resolution === "accepted") return;
    if (alert.resolvedAt) throw new InputError(`Alert ${id} is already resolved, so there is nothing to accept.`);
    const acceptances = [...progress.acceptances, acceptanceOf(alert.findings, progress.newestAt?.getTime() ?? 0)];
    await tx.update(driftProgress).set({ acceptances, isBehind: true }).where(eq(driftProgress.domainId, domainId));
    await resolveAlert(tx, alert, { type: "accepted", at: new Date(), by, note: note || undefined });
  });
}
