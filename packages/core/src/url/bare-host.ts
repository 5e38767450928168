/** A host as sockets and look-ups take it: an IPv6 address loses the brackets that a URL gives it. */
export function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, "");
}
