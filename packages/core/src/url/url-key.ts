import { hash } from "node:crypto";
import type { CanonicalUrl } from "./canonicalize";

export type UrlKey = string & { readonly brand: "UrlKey" };

/** The first 128 bits of the URL's SHA-256, spelled as a UUID so that PostgreSQL stores them in 16 bytes. */
export function urlKey(url: CanonicalUrl): UrlKey {
  const hex = hash("sha256", url);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20, 32)}` as UrlKey;
}
