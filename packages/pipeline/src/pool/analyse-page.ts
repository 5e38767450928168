import type { Link } from "@crawldeck/core/frontier/entry";
import { foldedLinks } from "@crawldeck/core/traps/folded-links";
import { areTwins, domainOf } from "@crawldeck/core/url/domain-of";
import { parseHttpUrl } from "@crawldeck/core/url/parse-http-url";
import { toLink } from "@crawldeck/core/url/to-link";
import { type Extraction, extractPage, type PageInput } from "@crawldeck/extract/extract-page";
import { parseRefresh } from "@crawldeck/model/refresh";
import type { Rules } from "@crawldeck/model/rules";
import type { Skip, SkipCounts } from "@crawldeck/model/skips";
import type { UrlRules } from "@crawldeck/model/url-rules";
import { judgingLinks, type LinkJudge } from "./judge-links";

export interface AnalysisInput extends PageInput {
  rules: Rules | null;
  /** Given by a crawl, which also wants to know where the page leads. */
  discovery?: {
    urlRules: UrlRules;
    followsLinks: boolean;
    followsNofollow?: boolean;
    /** The response's Refresh header. */
    refresh?: string;
  };
}

export interface PageAnalysis
  extends Pick<Extraction, "product" | "sources" | "rejected" | "encoding" | "title" | "isDated" | "isUnparsed"> {
  looksScriptDrawn: boolean;
  currencies?: Extraction["currencies"];
  /** Within the page's domain and allowed by its URL rules; each page once. */
  links: Link[];
  /** The keys of those that are labelled like a choice of currency or place. */
  switches: string[];
  /** Links to a page that an earlier link here names under another URL. */
  mergedLinks: number;
  /** The links that are left out. */
  skips: SkipCounts;
  /** Another URL of the domain that claims to be the same page. */
  canonical: Link | null;
  /** The same, where that URL is on the `www.` twin. */
  twinCanonical: Link | null;
}

/** All that crawl, import and `extract` need from a page, in one trip to a thread. */
export function analysePage({ discovery, ...page }: AnalysisInput): PageAnalysis {
  const { product, sources, rejected, encoding, title, ...found } = extractPage(page, {
    links: discovery?.followsLinks,
  });
  const analysis: PageAnalysis = {
    product,
    sources,
    rejected,
    encoding,
    title,
    looksScriptDrawn: found.looksScriptDrawn,
    isDated: found.isDated,
    isUnparsed: found.isUnparsed,
    currencies: found.currencies,
    links: [],
    switches: [],
    mergedLinks: 0,
    skips: {},
    canonical: null,
    twinCanonical: null,
  };
  if (!discovery) return analysis;
  return judgingLinks(domainOf(page.url), discovery.urlRules, (judge) => ({
    ...analysis,
    ...leadsOf(page.url, found, discovery, judge),
  }));
}

type Leads = Pick<PageAnalysis, "links" | "switches" | "mergedLinks" | "skips" | "canonical" | "twinCanonical">;

function leadsOf(
  pageUrl: string,
  found: Pick<Extraction, "links" | "withheld" | "switches" | "canonicalUrl">,
  discovery: NonNullable<AnalysisInput["discovery"]>,
  judgeAlone: LinkJudge,
): Leads {
  const folded = foldedLinks(pageUrl, found.links);
  const judge: LinkJudge = (written) => (folded.has(written) ? "skippedTrap" : judgeAlone(written));
  const skips: SkipCounts = {};
  let mergedLinks = 0;
  const count = (skip: Skip) => {
    skips[skip] = (skips[skip] ?? 0) + 1;
  };
  const refreshed = parseRefresh(discovery.refresh ?? "")?.href;
  const offered = [...found.links, ...(refreshed ? [parseHttpUrl(refreshed, pageUrl)?.href ?? ""] : [])].map(judge);
  for (const { url, reason } of found.withheld) {
    const link = judge(url);
    if (typeof link === "string" || (reason === "nofollow" && discovery.followsNofollow)) offered.push(link);
    else count(reason === "nofollow" ? "skippedNofollow" : "skippedCurrency");
  }
  const seen = new Map<string, Link>();
  for (const link of offered) {
    if (typeof link === "string") {
      count(link);
      continue;
    }
    const first = seen.get(link.key);
    if (!first) seen.set(link.key, link);
    else if (link.isRespelled) mergedLinks += 1;
    // The last is kept, as the first of several choices is most often the default.
    if (first && link.written && link.written !== first.written)
      Object.assign(first, { written: link.written, spellings: (first.spellings ?? 1) + 1 });
  }
  const claimed = found.canonicalUrl === null ? null : judge(found.canonicalUrl);
  const canonical = typeof claimed === "string" ? null : claimed;
  const named = canonical || found.canonicalUrl === null ? null : toLink(found.canonicalUrl, discovery.urlRules);
  return {
    links: [...seen.values()],
    mergedLinks,
    skips,
    switches: found.switches.map(judge).flatMap((link) => (typeof link === "string" ? [] : link.key)),
    canonical: canonical?.url === pageUrl ? null : canonical,
    twinCanonical: named && areTwins(domainOf(named.url), domainOf(pageUrl)) ? named : null,
  };
}
