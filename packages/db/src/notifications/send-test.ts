import { randomUUID } from "node:crypto";
import type { Parcel, SendOutcome } from "@crawldeck/model/channel";
import type { Db } from "../connect";
import { deliveries } from "../schema/alerts";
import { requireChannel } from "./channels";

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
  await db
    .insert(deliveries)
    .values({ ...message, channelId, error, attempts: 1, state: error === null ? "sent" : "failed" });
  return { error };
}
