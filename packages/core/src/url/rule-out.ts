import type { UrlRules } from "@crawldeck/model/url-rules";
import type { EntryKind, Link } from "../frontier/entry";
import type { CanonicalUrl } from "./canonicalize";
import { type SkipReason, skipReason } from "./skip-reason";
import { toLink } from "./to-link";

const MERGED = "The URL rules make it ";
const SKIPPED: Record<SkipReason, string> = {
  excluded: "Matches an exclude pattern",
  "not-included": "Matches no include pattern",
  "not-a-page": "Not a page",
  trap: "Looks like a crawler trap",
};

export type Ruling = { detail: string } & ({ state: "alias"; target: Link } | { state: "skipped"; reason: SkipReason });

/** What today's rules make of a URL that was known before them. Null when it stands. */
export function ruleOut(url: CanonicalUrl, kind: EntryKind, rules: UrlRules): Ruling | null {
  const target = kind === "page" || kind === "start" ? toLink(url, rules) : null;
  if (target && target.url !== url) return { state: "alias", target, detail: MERGED + target.url };
  const reason = kind === "page" ? skipReason(url, rules) : null;
  return reason && { state: "skipped", reason, detail: SKIPPED[reason] };
}

export function isRulingDetail(detail: string | null): boolean {
  return detail !== null && (detail.startsWith(MERGED) || Object.values(SKIPPED).includes(detail));
}
