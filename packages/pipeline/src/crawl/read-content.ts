import { foundLinks } from "@crawldeck/core/frontier/found-links";
import { offerDigest } from "@crawldeck/core/frontier/offer-digest";
import type { UrlOutcome } from "@crawldeck/core/frontier/outcome";
import { digestOfOffers } from "@crawldeck/core/junk/compare";
import { captureKindOf } from "@crawldeck/core/response/capture-kind";
import { linkDepthOf } from "@crawldeck/db/domains/find";
import { openFeed } from "@crawldeck/extract/readers/open-feed";
import type { CaptureKind, Part, StoredBody } from "@crawldeck/model/capture";
import { type FeedFormat, feedAdvice } from "@crawldeck/model/feed";
import type { Ingested } from "../ingest/ingest";
import { combine, type Results } from "./batch";
import { discoverSitemaps } from "./discover-sitemaps";
import { followRedirect } from "./follow-redirect";
import { gatherParts, mayHaveParts } from "./gather-parts";
import type { Compared, PageTrail } from "./page-trail";
import type { Response } from "./request";
import { retryOrGiveUp } from "./retry-or-give-up";
import { putOff } from "./skip-entry";

type Fetched = UrlOutcome & { body: StoredBody };

/** Archives a good response and acts on what it holds. A 304 stands for the earlier body, so it counts as a visit. */
export async function readContent(trail: PageTrail, response: Response): Promise<Results> {
  const { entry } = trail;
  const { kind, previous } = entry;
  const isUnchanged = response.status === 304;
  if (isUnchanged && !previous)
    return trail.giveUp({ cause: "client-error", message: "Status 304 to a request with no condition" });
  const contentType = (isUnchanged ? previous?.body.contentType : response.headers["content-type"]) ?? null;
  const headers = contentType === null ? response.headers : { ...response.headers, "content-type": contentType };
  if (isUnchanged && kind === "page" && previous?.memo && !mayHaveParts(trail)) {
    const bare = { ...response, headers };
    const compared = await trail.compare(bare, discoveryOf(trail, bare));
    if (compared.recalled) return takeIn(trail, "page", bare, compared);
  }
  const body = isUnchanged ? await trail.takePrevious() : response.body;
  if (body === null) return { postponements: [{ ...entry, dueAtMs: 0, forgetsBody: true }] };

  const whole = { ...response, body, headers };
  const found = captureKindOf({ kind: "page" }, whole);
  const feed = kind === "start" ? openFeed(body, contentType) : null;
  if (feed) return takeFeed(trail, found, whole, feed.format);
  const content = found === "page" && kind !== "page" && kind !== "start" ? "other" : found;
  if (content !== "page") return takeIn(trail, content, whole);

  const gathered = await gatherParts(trail, whole);
  switch (gathered.kind) {
    case "parts":
      return combine(gathered.results, await takeIn(trail, content, { ...whole, parts: gathered.parts }));
    case "redirect":
      await trail.ingest("redirect", whole);
      return combine(gathered.results, followRedirect(trail, gathered.location, { status: 302, setCookies: [] }));
    case "failed":
      // What failed was not the page, so its response is no capture of this URL.
      return combine(gathered.results, await retryOrGiveUp(trail, { ...gathered.reply, response: null }));
    case "cancelled":
      return combine(gathered.results, putOff(entry, Date.now()));
  }
}

/** A feed was given as a start URL. One in RSS or Atom still serves as a sitemap. */
async function takeFeed(
  trail: PageTrail,
  found: CaptureKind,
  response: Response,
  format: FeedFormat,
): Promise<Results> {
  const message = feedAdvice(format);
  if (found === "sitemap") {
    const results = await takeIn(trail, found, response);
    return { ...results, outcomes: results.outcomes?.map((outcome) => ({ ...outcome, detail: message })) ?? [] };
  }
  await trail.ingest("other", response);
  return trail.giveUp({ cause: "parse", message });
}

function discoveryOf({ site, entry }: PageTrail, { headers }: Response) {
  const { urlRules, settings } = site.domain;
  return {
    urlRules,
    followsLinks: entry.followsLinks,
    followsNofollow: settings.followNofollow,
    refresh: headers.refresh,
  };
}

async function takeIn(
  trail: PageTrail,
  content: CaptureKind,
  response: Response & { parts?: Part[] },
  compared?: Compared,
): Promise<Results> {
  const { entry } = trail;
  const { key, url, kind, depth, previous } = entry;
  const isUnchanged = response.status === 304;
  compared ??= await trail.compare(response, content === "page" ? discoveryOf(trail, response) : undefined);
  const { capture, parsed, failure, isReused, forNextVisit } = await trail.ingest(content, response, compared);
  const { contentType } = capture.body;
  if (failure) return trail.giveUp(failure);

  const earlier = isUnchanged ? previous : null;
  const fetched: Fetched = {
    key,
    state: "fetched",
    body: capture.body,
    etag: response.headers.etag ?? earlier?.etag,
    lastModified: response.headers["last-modified"] ?? earlier?.lastModified,
    ...forNextVisit,
  };
  const notModified = Number(isUnchanged && isReused);
  if (parsed) return combine(followPage(trail, fetched, parsed), { counts: { notModified } });
  if (content === "sitemap") {
    const followsLinks = entry.followsLinks && kind !== "start";
    return {
      outcomes: [{ ...fetched, detail: "A sitemap" }],
      deferrals: [{ source: "sitemap", url, kind: "sitemap", followsLinks, depth, body: fetched.body }],
    };
  }
  if (kind === "page") return { outcomes: [{ ...fetched, detail: `Not a page: ${contentType}` }] };
  return trail.giveUp({
    cause: "parse",
    message: `Not a ${kind === "start" ? "page or a " : ""}sitemap (${contentType ?? "no content type"})`,
  });
}

function followPage({ site, entry }: PageTrail, fetched: Fetched, parsed: NonNullable<Ingested["parsed"]>): Results {
  const { url, kind, followsLinks, depth, lineage } = entry;
  const { analysis: page, where } = parsed;
  const { product } = page;
  site.cookies.notePage(entry, page);
  const maxDepth = linkDepthOf(site.domain);
  const { urls: found, isRepeat } = foundLinks({ ...entry, offer: digestOfOffers(product) }, page, maxDepth);
  const outward = lineage ? found.flatMap((link) => (link.lineage ? [] : link.key)) : [];
  return combine(discoverSitemaps(site, entry), {
    outcomes: [
      { ...fetched, canonicalKey: (page.canonical ?? page.twinCanonical)?.key, offerDigest: offerDigest(product) },
    ],
    discoveries: [
      { from: "page", found, page: { source: "links", url, kind, followsLinks, depth, lineage, body: fetched.body } },
    ],
    traced: lineage ? [{ url, lineage, isProduct: product !== null, isRepeat, outward }] : [],
    counts: {
      ...page.skips,
      fetched: 1,
      products: Number(product !== null),
      scriptDrawn: Number(page.looksScriptDrawn && !site.domain.settings.render),
      parsedInline: Number(where === "inline"),
      avoided: page.mergedLinks,
      overLimit: depth >= maxDepth ? page.links.length : 0,
    },
  });
}
