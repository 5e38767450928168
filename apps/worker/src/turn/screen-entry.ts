import { toLink } from "@crawldeck/core/analyse/to-link";
import type { Entry } from "@crawldeck/core/frontier/entry";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { skipReason } from "@crawldeck/core/url/skip-reason";
import { combine, type Results } from "./batch";
import { sitemapsOfHomePage } from "./discover-sitemaps";
import type { Site } from "./site";

export const SKIP_REASONS = {
  excluded: "Matches an exclude pattern",
  "not-included": "Matches no include pattern",
  "not-a-page": "Not a page",
  trap: "Looks like a crawler trap",
};

/** Settles, with no request, an entry that robots.txt or today's URL rules rule out. Null when it is to be fetched. */
export function screenEntry(site: Site, entry: Entry): Results | null {
  const { urlRules } = site.domain.settings;
  const { key, kind, followsLinks, depth } = entry;

  const merged = kind === "page" || kind === "start" ? toLink(entry.url, urlRules) : null;
  if (merged && merged.key !== key) {
    return {
      settlements: [
        {
          key,
          state: "redirected",
          targetKey: merged.key,
          hasMoved: true,
          detail: `The URL rules make it ${merged.url}`,
        },
      ],
      offers: [{ from: "urls", candidates: [{ ...merged, kind, followsLinks, depth }] }],
    };
  }
  const ruledOut = kind === "page" ? skipReason(entry.url, urlRules) : null;
  if (ruledOut) return skip(entry, SKIP_REASONS[ruledOut]);

  const url = entry.requestUrl ?? entry.url;
  const isForbidden = domainOf(url) === site.domain.name && site.robots?.allows(url) === false;
  return isForbidden ? combine(skip(entry, "Disallowed by robots.txt"), sitemapsOfHomePage(site, entry)) : null;
}

function skip({ url, key }: Entry, reason: string): Results {
  const at = new Date();
  return {
    visits: [{ url, key, at, events: [{ type: "skipped", at: at.toISOString(), reason }] }],
    settlements: [{ key, state: "skipped", detail: reason }],
    counts: { skipped: 1 },
  };
}
