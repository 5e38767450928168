import type { UrlRules } from "@crawldeck/model/url-rules";
import type { Link } from "../frontier/entry";
import { canonicalize } from "./canonicalize";
import { urlKey } from "./url-key";

export function toLink(written: string, urlRules?: UrlRules): Link | null {
  const url = canonicalize(written, urlRules);
  if (url === null) return null;
  return { url, key: urlKey(url), isRespelled: written.split("#", 1)[0] !== url };
}
