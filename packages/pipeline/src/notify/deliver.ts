import { randomUUID } from "node:crypto";
import { planDelivery } from "@crawldeck/core/notify/plan-delivery";
import type { Db } from "@crawldeck/db/connect";
import { requireChannel } from "@crawldeck/db/notifications/channels";
import { claimDelivery, keepBusy, releaseDelivery } from "@crawldeck/db/notifications/claim";
import { logDelivery } from "@crawldeck/db/notifications/log";
import type { Parcel, SendOutcome } from "@crawldeck/model/channel";

/** Renewed while a send lasts. When a sender dies, its message is sent again after this. */
const LEASE_MS = 30_000;
const RENEW_EVERY_MS = 5000;

/**
 * Makes one attempt at a channel's next message, if one is due and nobody else is sending, and returns whether it did.
 * Sending is at least once: a sender that dies after the receiver's answer repeats the message, with the same id.
 */
export async function deliverNext(
  db: Db,
  channelId: number,
  send: (parcel: Parcel) => Promise<SendOutcome>,
): Promise<boolean> {
  const delivery = await claimDelivery(db, channelId, LEASE_MS);
  if (!delivery) return false;
  let renewed = Promise.resolve();
  const renewal = setInterval(() => {
    renewed = renewed.then(() => keepBusy(db, channelId, LEASE_MS)).catch(() => {});
  }, RENEW_EVERY_MS);
  const outcome = await send(delivery).finally(() => clearInterval(renewal));
  await renewed;
  const { error = null, recipients } = outcome.kind === "sent" ? {} : outcome;
  const history = {
    type: delivery.config.type,
    attempts: delivery.attempts,
    ageMs: Date.now() - delivery.createdAt.getTime(),
  };
  await releaseDelivery(db, delivery, planDelivery(outcome, history, Math.random), { error, recipients });
  return true;
}

/** Makes one attempt at once, with no retry, and logs it. Returns why it failed, or null. */
export async function sendTest(
  db: Db,
  channelId: number,
  send: (parcel: Parcel) => Promise<SendOutcome>,
): Promise<{ error: string | null }> {
  const { config, allowPrivate } = await requireChannel(db, channelId);
  const message = { messageId: randomUUID(), notice: { event: "test", at: new Date().toISOString() } } as const;
  const outcome = await send({ ...message, config, allowPrivate });
  const error = outcome.kind === "sent" ? null : outcome.error;
  await logDelivery(db, { ...message, channelId, error, attempts: 1, state: error === null ? "sent" : "failed" });
  return { error };
}
