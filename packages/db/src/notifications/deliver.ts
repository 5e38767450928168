import { planDelivery } from "@crawldeck/core/notify/plan-delivery";
import type { Parcel, SendOutcome } from "@crawldeck/model/channel";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { channels, deliveries } from "../schema/alerts";

/** Renewed while a send lasts. When a sender dies, its message is sent again after this. */
const LEASE_MS = 30_000;
const RENEW_EVERY_MS = 5000;

/** Truncated, as the column would round a time up into the future. */
const after = (delayMs: number) =>
  sql`date_trunc('milliseconds', now()) + ${delayMs}::float8 * interval '1 millisecond'`;

/** An alert's messages keep their order, so that a recovery never arrives before the alarm. */
const isDue = sql`deliveries.state = 'pending' and deliveries.attempt_at <= now() and not exists (
  select from deliveries earlier where earlier.state = 'pending' and earlier.id < deliveries.id
    and earlier.channel_id = deliveries.channel_id and earlier.alert_id = deliveries.alert_id)`;

const hasWorkDue = sql`channels.is_enabled and channels.busy_until <= now()
  and exists (select from deliveries where deliveries.channel_id = channels.id and ${isDue})`;

export async function listChannelsDue(db: Db): Promise<number[]> {
  const rows = await db.select({ id: channels.id }).from(channels).where(hasWorkDue);
  return rows.map(({ id }) => id);
}

async function keepBusy(db: Db, channelId: number, forMs: number): Promise<void> {
  await db
    .update(channels)
    .set({ busyUntil: after(forMs) })
    .where(eq(channels.id, channelId));
}

function claimNext(db: Db, channelId: number) {
  return db.transaction(async (tx) => {
    const [channel] = await tx
      .update(channels)
      .set({ busyUntil: after(LEASE_MS) })
      .where(and(eq(channels.id, channelId), hasWorkDue))
      .returning();
    if (!channel) return null;
    const [delivery] = await tx
      .update(deliveries)
      .set({ attempts: sql`attempts + 1` })
      .where(sql`id = (select min(id) from deliveries where channel_id = ${channelId} and ${isDue})`)
      .returning();
    if (!delivery) await keepBusy(tx, channelId, 0);
    return delivery ? { ...delivery, config: channel.config, allowPrivate: channel.allowPrivate } : null;
  });
}

/**
 * Makes one attempt at a channel's next message, if one is due and nobody else is sending, and returns whether it did.
 * Sending is at least once: a sender that dies after the receiver's answer repeats the message, with the same id.
 */
export async function deliverNext(
  db: Db,
  channelId: number,
  send: (parcel: Parcel) => Promise<SendOutcome>,
): Promise<boolean> {
  const delivery = await claimNext(db, channelId);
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
  const { state, retryInMs, channelPauseMs } = planDelivery(outcome, history, Math.random);
  await db.transaction(async (tx) => {
    await keepBusy(tx, channelId, channelPauseMs);
    await tx
      .update(deliveries)
      .set({ state, attemptAt: after(retryInMs), error, recipients })
      .where(and(eq(deliveries.id, delivery.id), eq(deliveries.state, "pending")));
  });
  return true;
}
