import type { UrlRules } from "@crawldeck/model/url-rules";
import { type CanonicalUrl, canonicalize } from "./canonicalize";
import { skipReason } from "./skip-reason";
import { urlKey } from "./url-key";

/** The URLs that these rules would leave out, and those that they would spell differently. */
export function previewUrlRules({ urls, rules }: { urls: CanonicalUrl[]; rules: UrlRules }) {
  const excluded: string[] = [];
  const changed = [];
  for (const from of urls) {
    const to = canonicalize(from, rules) ?? from;
    const reason = skipReason(to, rules);
    if (reason === "excluded" || reason === "not-included") excluded.push(from);
    else if (to !== from) changed.push({ from, to, key: urlKey(to) });
  }
  return { excluded, changed };
}
