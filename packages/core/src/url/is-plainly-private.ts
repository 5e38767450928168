import ipaddr from "ipaddr.js";
import { bareHost } from "./bare-host";
import { isPrivateAddress } from "./is-private-address";

/** By a host's spelling alone, for an early answer where a look-up would be slow. Connecting checks the real address. */
export function isPlainlyPrivate(hostname: string): boolean {
  const host = bareHost(hostname).toLowerCase();
  return ipaddr.isValid(host) ? isPrivateAddress(host) : /(?:^|\.)localhost$/.test(host);
}
