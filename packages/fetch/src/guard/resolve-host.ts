import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { bareHost } from "@crawldeck/core/url/bare-host";
import { isPrivateAddress } from "@crawldeck/core/url/is-private-address";
import { FetchFailure } from "../fetch-failure";

/** The addresses of a name or an IP literal that the guard lets us connect to. Rejects when there is none. */
export async function resolveHost(hostname: string, allowPrivate: boolean): Promise<LookupAddress[]> {
  const found = await lookup(bareHost(hostname), { all: true });
  const allowed = found.filter(({ address }) => allowPrivate || !isPrivateAddress(address));
  if (allowed.length > 0) return allowed;
  throw new FetchFailure(
    "private-address",
    `${hostname} has a private address (${found[0]?.address}). Allow private addresses for the domain (--allow-private) to reach it`,
  );
}
