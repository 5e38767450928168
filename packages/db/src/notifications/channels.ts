import type { ChannelSettings } from "@crawldeck/model/channel";
import { NotFoundError } from "@crawldeck/model/input-error";
import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { channels } from "../schema/alerts";

export async function requireChannel(db: Db, id: number) {
  const [channel] = await db.select().from(channels).where(eq(channels.id, id));
  if (!channel) throw new NotFoundError("That channel has been removed.");
  return channel;
}

export function readChannels(db: Db) {
  return db.select().from(channels).orderBy(channels.id);
}

/** Adds a channel, or with `id` replaces one. */
export async function writeChannel(db: Db, id: number | undefined, values: ChannelSettings): Promise<{ id: number }> {
  const write =
    id === undefined ? db.insert(channels).values(values) : db.update(channels).set(values).where(eq(channels.id, id));
  const [saved] = await write.returning();
  if (!saved) throw new NotFoundError("That channel has been removed.");
  return { id: saved.id };
}

export async function removeChannel(db: Db, id: number): Promise<void> {
  await db.delete(channels).where(eq(channels.id, id));
}
