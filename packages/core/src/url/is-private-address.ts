import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");

/** True for every address that is not plainly public: loopback, private, link-local, reserved, or no address at all. */
export function isPrivateAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return true;
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.range() !== "unicast";
  // On an IPv6-only network, NAT64 gives every IPv4 shop such an address.
  if (parsed.range() === "rfc6052") return isPrivateAddress(parsed.toByteArray().slice(12).join("."));
  return parsed.range() !== "unicast" || !parsed.match(GLOBAL_IPV6);
}
