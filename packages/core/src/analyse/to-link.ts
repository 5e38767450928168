import type { Link } from "../frontier/entry";
import type { UrlRules } from "../model/url-rules";
import { canonicalize } from "../url/canonicalize";
import { urlKey } from "../url/url-key";

export function toLink(written: string, urlRules?: UrlRules): Link | null {
  const url = canonicalize(written, urlRules);
  if (url === null) return null;
  return { url, key: urlKey(url), isRespelled: written.split("#", 1)[0] !== url };
}
