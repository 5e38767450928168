import { describeTarget, withoutSecrets, withStoredSecrets } from "@crawldeck/core/notify/channel-secrets";
import { destinationOf, PRIVATE_CHANNEL_REMEDY } from "@crawldeck/core/notify/destination";
import { isPlainlyPrivate } from "@crawldeck/core/url/is-plainly-private";
import type { Db } from "@crawldeck/db/connect";
import { requireDomain } from "@crawldeck/db/domains/find";
import { readChannels, requireChannel, writeChannel } from "@crawldeck/db/notifications/channels";
import type { ChannelSettings } from "@crawldeck/model/channel";
import { channelSchema } from "@crawldeck/model/channel";
import { InputError } from "@crawldeck/model/input-error";
import { parseInput } from "@crawldeck/model/parse-input";
import { requireAdminForPrivate } from "@crawldeck/model/private-access";
import type { Role } from "@crawldeck/model/role";

/** It holds no secret. */
export async function listChannels(db: Db) {
  const rows = await readChannels(db);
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

type Reach = Pick<ChannelSettings, "config" | "allowPrivate">;

/** An admin allows one address, so others may not point the channel at another. */
function checkPrivateAddress(role: Role, stored: Reach | null, { config, allowPrivate }: Reach): void {
  const { href, hostname } = destinationOf(config);
  if (!allowPrivate) {
    if (isPlainlyPrivate(hostname)) throw new InputError(`${hostname} is a private address. ${PRIVATE_CHANNEL_REMEDY}`);
  } else if (!stored?.allowPrivate) requireAdminForPrivate(role);
  else if (href !== destinationOf(stored.config).href) {
    requireAdminForPrivate(role, "change the address of a channel that allows private addresses");
  }
}

/** Adds a channel, or with `id` replaces one. An edit may leave out the secrets, which then stay. */
export async function saveChannel(db: Db, { id, ...edit }: Edit, role: Role = "admin"): Promise<{ id: number }> {
  const stored = id === undefined ? null : await requireChannel(db, id);
  const settings = parseInput(channelSchema, {
    ...edit,
    config: stored ? withStoredSecrets(edit.config, stored.config) : edit.config,
  });
  checkPrivateAddress(role, stored, settings);
  // A misspelt domain would route nothing, and nobody would notice.
  const domains = await Promise.all(
    settings.domains.map(async (name) =>
      stored?.domains.includes(name) ? name : (await requireDomain(db, name)).name,
    ),
  );
  return writeChannel(db, id, { ...settings, domains });
}
