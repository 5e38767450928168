import { isIP } from "node:net";
import { bareHost } from "@crawldeck/core/url/bare-host";
import { isLoopback } from "./access/is-loopback";

export interface OwnAddresses {
  /** What the server listens on. */
  host: string;
  publicUrl?: string;
}

/** Whether other machines are meant to reach it, which takes accounts. */
export function isExposed({ host, publicUrl }: OwnAddresses): boolean {
  return !isLoopback(host) || (publicUrl !== undefined && !isLoopback(new URL(publicUrl).hostname));
}

/**
 * Why a request must be refused, or null. With or without accounts, this is what keeps a web page that the
 * operator has open from driving the API: directly (Origin), or by pointing its own name at us (Host).
 */
export function crossOriginReason(headers: { host?: string; origin?: string }, own: OwnAddresses): string | null {
  const host = URL.parse(`http://${headers.host}`);
  const publicUrl = own.publicUrl === undefined ? null : new URL(own.publicUrl);
  const name = bareHost(host?.hostname ?? "");
  if (name !== "localhost" && isIP(name) === 0 && name !== own.host && name !== publicUrl?.hostname) {
    return "This host name is not the dashboard's. Set CRAWLDECK_PUBLIC_URL to the address that you open, or add an account and send its API token.";
  }
  // Behind a proxy, the browser's origin is the public one and Host may be ours.
  if (
    headers.origin !== undefined &&
    headers.origin !== publicUrl?.origin &&
    URL.parse(headers.origin)?.host !== host?.host
  ) {
    return "Requests from other sites are refused.";
  }
  return null;
}
