import { BlockList, isIP } from "node:net";
import { bareHost } from "@crawldeck/core/url/bare-host";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** Takes an address or a host name. Of names, only localhost is trusted to stay on this machine. */
export function isLoopback(host: string): boolean {
  const bare = bareHost(host.trim());
  const family = isIP(bare);
  return family === 0 ? bare.toLowerCase() === "localhost" : LOOPBACK.check(bare, family === 6 ? "ipv6" : "ipv4");
}
