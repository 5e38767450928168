import { isIP } from "node:net";
import { bareHost } from "./bare-host";
import { isPrivateAddress } from "./is-private-address";

/** By a host's spelling alone, for an early answer where a look-up would be slow. Connecting checks the real address. */
export function isPlainlyPrivate(hostname: string): boolean {
  const host = bareHost(hostname).toLowerCase();
  return isIP(host) === 0 ? /(?:^|\.)localhost$/.test(host) : isPrivateAddress(host);
}
