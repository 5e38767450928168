import { SECRET_KEYS, withStoredSecrets } from "@crawldeck/core/notify/channel-secrets";
import { isObject } from "@crawldeck/extract/json/json-value";
import type { ChannelConfig } from "@crawldeck/model/channel";
import type { DomainSettingsInput } from "@crawldeck/model/domain-settings";
import { redactProxy } from "@crawldeck/model/redact-proxy";
import type { Place } from "./config-document";

/** Stands for the value that the installation already has. */
export const STORED = "<stored>";
const VARIABLE = /\$\{(\w+)\}/g;

/** Null where a file may not read the environment. */
export type Environment = ((name: string) => string | undefined) | null;
type Fields = Record<string, unknown>;

const mapValues = (fields: object, change: (value: unknown, key: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));

export function maskSettings({ headers = {}, cookies = {}, proxies = [], ...open }: DomainSettingsInput): Fields {
  const [maskedHeaders, maskedCookies] = [headers, cookies].map((pairs) => mapValues(pairs, () => STORED));
  return { ...open, headers: maskedHeaders, cookies: maskedCookies, proxies: proxies.map(redactProxy) };
}

export function maskChannel(config: ChannelConfig): Fields {
  return mapValues(config, (value, key) => (SECRET_KEYS.includes(key) && value !== "" ? STORED : value));
}

function reveal(given: unknown, stored: unknown, place: Place, environment: Environment): unknown {
  if (given === STORED) {
    const remedy = environment ? `Write the value here, or \${NAME} for a variable` : "Write the value here";
    return typeof stored === "string" ? stored : place.refuse(`no secret is stored for this. ${remedy}`);
  }
  if (typeof given !== "string") return given;
  return given.replace(VARIABLE, (_, name) => {
    if (!environment) return place.refuse('only "crawldeck config apply" reads variables');
    return environment(name) || place.refuse(`the environment variable ${name} is not set`);
  });
}

/** What is not shaped like a secret is left for the schema to refuse. */
export function revealSettings(
  given: Fields,
  stored: DomainSettingsInput,
  place: Place,
  environment: Environment,
): Fields {
  const unclaimed = [...(stored.proxies ?? [])];
  function revealProxy(proxy: unknown, index: number): unknown {
    const here = place.at("proxies", index);
    if (typeof proxy !== "string" || !proxy.includes("***")) return reveal(proxy, undefined, here, environment);
    const at = unclaimed.findIndex((url) => redactProxy(url) === proxy);
    return reveal(STORED, at === -1 ? undefined : unclaimed.splice(at, 1)[0], here, environment);
  }
  return mapValues(given, (value, key) => {
    if (key === "proxies" && Array.isArray(value)) return value.map(revealProxy);
    if ((key !== "headers" && key !== "cookies") || !isObject(value)) return value;
    return mapValues(value, (text, name) => reveal(text, stored[key]?.[name], place.at(key, name), environment));
  });
}

/** A stored secret does not follow an edit that would send it somewhere new. */
export function revealChannel(
  given: Fields,
  stored: ChannelConfig | undefined,
  place: Place,
  environment: Environment,
): Fields {
  const open = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== STORED));
  const kept = stored ? withStoredSecrets(open, stored) : {};
  return mapValues(given, (value, key) =>
    SECRET_KEYS.includes(key) ? reveal(value, kept[key], place.at(key), environment) : value,
  );
}
