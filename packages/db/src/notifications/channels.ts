import { type ChannelSettings, channelSchema } from "@crawldeck/core/model/channel";
import { NotFoundError } from "@crawldeck/core/model/input-error";
import { parseInput } from "@crawldeck/core/model/parse-input";
import { describeTarget, withoutSecrets, withStoredSecrets } from "@crawldeck/core/notify/channel-secrets";
import { eq } from "drizzle-orm";

import type { Db } from "../connect";
import { requireDomain } from "../domains/find";
import { channels } from "../schema/alerts";

export async function requireChannel(db: Db, id: number) {
  const [channel] = await db.select().from(channels).where(eq(channels.id, id));
  if (!channel) throw new NotFoundError("That channel has been removed.");
  return channel;
}

/** It holds no secret. */
export async function listChannels(db: Db) {
  const rows = await db.select().from(channels).orderBy(channels.id);
  return rows.map(({ config, busyUntil: _, ...channel }) => ({
    ...channel,
    type: config.type,
    target: describeTarget(config),
    config: withoutSecrets(config),
  }));
}

type Edit = Partial<Omit<ChannelSettings, "config">> & {
  id?: number | undefined;
  config: Record<string, unknown>;
};

/** Adds a channel, or with `id` replaces one. An edit may leave out the secrets, which then stay. */
export async function saveChannel(db: Db, { id, ...edit }: Edit): Promise<{ id: number }> {
  const stored = id === undefined ? null : await requireChannel(db, id);
  const settings = parseInput(channelSchema, {
    ...edit,
    config: stored ? withStoredSecrets(edit.config, stored.config) : edit.config,
  });
  // A misspelt domain would route nothing, and nobody would notice.
  const domains = await Promise.all(
    settings.domains.map(async (name) =>
      stored?.domains.includes(name) ? name : (await requireDomain(db, name)).name,
    ),
  );
  const values = { ...settings, domains };
  const write = stored
    ? db.update(channels).set(values).where(eq(channels.id, stored.id))
    : db.insert(channels).values(values);
  const [saved] = await write.returning();
  if (!saved) throw new NotFoundError("That channel has been removed.");
  return { id: saved.id };
}

export async function removeChannel(db: Db, id: number): Promise<void> {
  await db.delete(channels).where(eq(channels.id, id));
}
