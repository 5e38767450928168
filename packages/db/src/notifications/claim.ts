import type { DeliveryPlan } from "@crawldeck/core/notify/plan-delivery";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { channels, deliveries } from "../schema/alerts";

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

export async function keepBusy(db: Db, channelId: number, forMs: number): Promise<void> {
  await db
    .update(channels)
    .set({ busyUntil: after(forMs) })
    .where(eq(channels.id, channelId));
}

/** Takes the channel for `leaseMs`, and counts an attempt at its next message. Null if none is due, or the channel is busy. */
export function claimDelivery(db: Db, channelId: number, leaseMs: number) {
  return db.transaction(async (tx) => {
    const [channel] = await tx
      .update(channels)
      .set({ busyUntil: after(leaseMs) })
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

type Delivery = typeof deliveries.$inferSelect;

/** Records how an attempt went, and frees the channel after `channelPauseMs`. */
export async function releaseDelivery(
  db: Db,
  { id, channelId }: Pick<Delivery, "id" | "channelId">,
  { state, retryInMs, channelPauseMs }: DeliveryPlan,
  { error, recipients }: Partial<Pick<Delivery, "error" | "recipients">>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await keepBusy(tx, channelId, channelPauseMs);
    await tx
      .update(deliveries)
      .set({ state, attemptAt: after(retryInMs), error, recipients })
      .where(and(eq(deliveries.id, id), eq(deliveries.state, "pending")));
  });
}
