import type { Link } from "../frontier/entry";
import type { UrlRules } from "../model/url-rules";
import { readSitemap } from "../sitemap/read-sitemap";
import { domainOf } from "../url/domain-of";
import { skipReason } from "../url/skip-reason";
import { toLink } from "./to-link";

export interface WindowInput {
  body: Uint8Array;
  url: string;
  /** Pages of other domains are left to those domains. Child sitemaps may lie anywhere. */
  domain: string;
  /** False where another domain fetched the sitemap and follows its children. */
  takesSitemaps: boolean;
  urlRules: UrlRules;
  /** Entries of the file to pass over. */
  cursor: number;
  limit: number;
}

export interface SitemapWindow {
  /** `position` is the entry's place in the file. */
  links: (Link & { kind: "page" | "sitemap"; lastmodMs: number | null; position: number })[];
  /** Where the next window begins, or null when this one reaches the end. */
  nextCursor: number | null;
  /** Of the whole file, and so only in the window that starts at 0. */
  survey: { usable: number; skipped: number; otherDomains: string[] } | null;
}

const MAX_OTHER_DOMAINS = 1000;

/** The next stretch of a sitemap's usable entries. Memory follows `limit`, not the file. */
export async function readSitemapWindow(input: WindowInput): Promise<SitemapWindow> {
  const window: SitemapWindow = { links: [], nextCursor: null, survey: null };
  const otherDomains = new Set<string>();
  let [position, usable, skipped] = [-1, 0, 0];

  for await (const { kind, url, lastmodMs } of readSitemap(input.body, input.url)) {
    position += 1;
    if (position < input.cursor || (kind === "sitemap" && !input.takesSitemaps)) continue;
    const link = toLink(url, kind === "page" ? input.urlRules : { ...input.urlRules, dropParams: [], rewrites: [] });
    if (link && kind === "page" && domainOf(link.url) !== input.domain) {
      if (otherDomains.size < MAX_OTHER_DOMAINS) otherDomains.add(domainOf(link.url));
    } else if (!link || (kind === "page" && skipReason(link.url, input.urlRules) !== null)) {
      skipped += 1;
    } else {
      usable += 1;
      if (window.links.length < input.limit) window.links.push({ ...link, kind, lastmodMs, position });
      else window.nextCursor ??= position;
      if (window.nextCursor !== null && input.cursor > 0) break;
    }
  }
  return input.cursor > 0 ? window : { ...window, survey: { usable, skipped, otherDomains: [...otherDomains] } };
}
