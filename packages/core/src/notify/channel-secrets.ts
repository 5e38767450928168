import type { ChannelConfig } from "@crawldeck/model/channel";

/** A webhook's address counts, since it often holds a token. */
export const SECRET_KEYS = ["url", "secret", "token", "password"];
/** What decides where a token or a password is sent. */
const DESTINATION_KEYS = ["type", "apiUrl", "host", "port", "security", "user"];

type Fields = Record<string, unknown>;

export function withoutSecrets(config: ChannelConfig): Record<string, string | number | string[]> {
  return Object.fromEntries(Object.entries(config).filter(([key]) => !SECRET_KEYS.includes(key)));
}

/** Fills in the stored secrets that an edit leaves out, unless the edit would send them somewhere new. */
export function withStoredSecrets(edited: Fields, config: ChannelConfig): Fields {
  const stored: Fields = config;
  const isRedirected = DESTINATION_KEYS.some((key) => edited[key] !== undefined && edited[key] !== stored[key]);
  if (!isRedirected) return { ...stored, ...edited };
  // A password that is left out must be refused, and not taken to be empty.
  return edited.user ? { password: null, ...edited } : edited;
}

/** Where a channel sends, in words that give away no secret. */
export function describeTarget(config: ChannelConfig): string {
  if (config.type === "smtp") return config.to.join(", ");
  return config.type === "telegram" ? `chat ${config.chatId}` : new URL(config.url).host;
}
