import { workerCondition } from "@crawldeck/core/alerts/conditions";
import { readWorkerHealth } from "@crawldeck/db/alerts/read-health";
import { listChannelsDue } from "@crawldeck/db/notifications/claim";
import { messageOf } from "@crawldeck/model/input-error";
import { enqueueReminders } from "../notify/announce";
import { deliverNext } from "../notify/deliver";
import { sendUntilStopped } from "../notify/send-notice";
import { repeat } from "../repeat";
import type { Services } from "../services";
import { syncConditions } from "./sync-conditions";

const EVERY_MS = 5000;

/** No worker can report that there is none, so an API that runs apart does, and sends the outbox meanwhile. */
export async function watchWorkers(
  { db, log, config }: Pick<Services, "db" | "log"> & { config: Pick<Services["config"], "publicUrl"> },
  signal: AbortSignal,
): Promise<void> {
  const startedAtMs = Date.now();
  let lastSeenAtMs: number | null = null;
  const sending = new Set<Promise<unknown>>();

  async function check(): Promise<void> {
    const health = await readWorkerHealth(db);
    lastSeenAtMs = Math.max(health.lastSeenAtMs ?? 0, lastSeenAtMs ?? 0) || null;
    const condition = workerCondition({ ...health, lastSeenAtMs: lastSeenAtMs ?? startedAtMs }, Date.now());
    if (condition.state === "unknown") return;
    await syncConditions(db, [{ domainId: null, conditions: { "no-worker": condition } }]);
    await enqueueReminders(db);
    for (const channelId of await listChannelsDue(db)) {
      if (signal.aborted) return;
      // Side by side, so that a slow receiver delays neither the others nor the next check.
      const send = deliverNext(db, channelId, (parcel) => sendUntilStopped(parcel, config.publicUrl, signal))
        .catch((error) => log.warn(`A message could not be sent: ${messageOf(error)}`))
        .finally(() => sending.delete(send));
      sending.add(send);
    }
  }

  await repeat(EVERY_MS, signal, () =>
    check().catch((error) => log.warn(`The workers could not be checked: ${messageOf(error)}`)),
  );
  await Promise.all(sending);
}
