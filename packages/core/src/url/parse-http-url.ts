/** DNS's limit, with the final dot. */
const MAX_HOST_LENGTH = 254;

/** The parsed URL when it is http(s) and its host could be a name. The host loses the DNS root's final dot. */
export function parseHttpUrl(text: string, base?: string): URL | null {
  let url: URL;
  try {
    url = new URL(text, base);
  } catch {
    return null;
  }
  if (url.protocol !== "https:" && url.protocol !== "http:") return null;
  const { hostname } = url;
  if (hostname.startsWith(".") || hostname.includes("..") || hostname.length > MAX_HOST_LENGTH) return null;
  if (hostname.endsWith(".")) url.hostname = hostname.slice(0, -1);
  return url;
}
