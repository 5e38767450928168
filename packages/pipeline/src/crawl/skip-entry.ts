import type { Entry } from "@crawldeck/core/frontier/entry";
import { skipReason } from "@crawldeck/core/url/skip-reason";
import { toLink } from "@crawldeck/core/url/to-link";
import { combine, type Results } from "./batch";
import { sitemapsOfHomePage } from "./discover-sitemaps";
import type { Site } from "./site";

export const SKIP_REASONS = {
  excluded: "Matches an exclude pattern",
  "not-included": "Matches no include pattern",
  "not-a-page": "Not a page",
  trap: "Looks like a crawler trap",
};

/** Deals with an entry that robots.txt or today's URL rules rule out, for good or for now. Null when it is to be fetched. */
export function skipEntry(site: Site, entry: Entry, host: string): Results | null {
  const { urlRules } = site.domain.settings;
  const { key, kind, followsLinks, depth } = entry;

  const merged = kind === "page" || kind === "start" ? toLink(entry.url, urlRules) : null;
  if (merged && merged.key !== key) {
    return {
      outcomes: [
        {
          key,
          state: "redirected",
          targetKey: merged.key,
          hasMoved: true,
          detail: `The URL rules make it ${merged.url}`,
        },
      ],
      discoveries: [{ from: "urls", found: [{ ...merged, kind, followsLinks, depth }] }],
    };
  }
  const ruledOut = kind === "page" ? skipReason(entry.url, urlRules) : null;
  if (ruledOut) return skip(entry, SKIP_REASONS[ruledOut]);

  if (site.robots.get(host)?.allows(entry.requestUrl ?? entry.url) === false)
    return combine(skip(entry, "Disallowed by robots.txt"), sitemapsOfHomePage(site, entry));
  const freeAtMs = site.hostsFreeAtMs.get(host) ?? 0;
  return freeAtMs > Date.now() ? putOff(entry, freeAtMs) : null;
}

/** Keeps an entry for later, at no cost to its attempts. */
export function putOff({ key, attempts, firstFailedAtMs, requestUrl, via }: Entry, dueAtMs: number): Results {
  return { postponements: [{ key, dueAtMs, attempts, firstFailedAtMs, requestUrl, via }] };
}

function skip({ url, key }: Entry, reason: string): Results {
  const at = new Date();
  return {
    visits: [{ url, key, at, events: [{ type: "skipped", at: at.toISOString(), reason }] }],
    outcomes: [{ key, state: "skipped", detail: reason }],
    counts: { skipped: 1 },
  };
}
