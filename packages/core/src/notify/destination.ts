import type { ChannelConfig } from "@crawldeck/model/channel";

export const PRIVATE_CHANNEL_REMEDY = "An admin can allow private addresses for this channel.";

/** What a channel connects to. It may hold a secret. */
export function destinationOf(config: ChannelConfig): URL {
  if (config.type !== "smtp") return new URL(config.type === "telegram" ? config.apiUrl : config.url);
  return new URL(`smtp://${config.host.includes(":") ? `[${config.host}]` : config.host}:${config.port}`);
}
