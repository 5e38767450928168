import { isIP } from "node:net";

/**
 * Why a request must be refused, or null. There is no sign-in, so this is what keeps a web page that the
 * operator has open from driving the API: directly (Origin), or by pointing its own name at us (Host).
 */
export function crossOriginReason(
  headers: { host?: string; origin?: string },
  hostNames: readonly string[],
): string | null {
  const host = URL.parse(`http://${headers.host}`);
  const name = host?.hostname.replace(/^\[|\]$/g, "") ?? "";
  if (name !== "localhost" && isIP(name) === 0 && !hostNames.includes(name)) {
    return "This host name is not the dashboard's. Set CRAWLDECK_PUBLIC_URL to the address that you open.";
  }
  if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== host?.host) {
    return "Requests from other sites are refused.";
  }
  return null;
}
