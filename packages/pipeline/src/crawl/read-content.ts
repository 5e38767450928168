import { foundLinks } from "@crawldeck/core/frontier/link-found";
import { offerDigest } from "@crawldeck/core/frontier/offer-digest";
import type { UrlOutcome } from "@crawldeck/core/frontier/outcome";
import { MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import { isSitemap } from "@crawldeck/core/sitemap/is-sitemap";
import { linkDepthOf } from "@crawldeck/db/domains/find";
import { EXTRACTOR_VERSION } from "@crawldeck/extract/version";
import type { StoredBody } from "@crawldeck/model/capture";
import { InputError } from "@crawldeck/model/input-error";
import { filledFields } from "@crawldeck/model/product";
import { combine, type Results } from "./batch";
import { discoverSitemaps } from "./discover-sitemaps";
import type { PageTrail } from "./page-trail";
import type { Response } from "./request";

type Fetched = UrlOutcome & { body: StoredBody };

/** Archives a good response and acts on what it holds. A 304 is read from the earlier body, so it counts as a visit. */
export async function readContent(trail: PageTrail, response: Response): Promise<Results> {
  const { entry } = trail;
  const { key, url, kind, depth, previous } = entry;
  const isUnchanged = response.status === 304;
  if (isUnchanged && !previous)
    return trail.giveUp({ cause: "client-error", message: "Status 304 to a request with no condition" });
  const body = isUnchanged ? await trail.takePrevious() : response.body;
  if (body === null) return { postponements: [{ ...entry, dueAtMs: 0, forgetsBody: true }] };

  const contentType = (isUnchanged ? previous?.body.contentType : response.headers["content-type"]) ?? null;
  const isHtml = (kind === "page" || kind === "start") && /html|^text\/plain|^$/i.test(contentType ?? "");
  const content = isSitemap(body) ? "sitemap" : isHtml ? "page" : "other";
  if (content === "page" && body.length > MAX_PAGE_BYTES)
    return trail.giveUp({ cause: "too-large", message: "The page is larger than 16 MB" });

  const earlier = isUnchanged ? previous : null;
  const fetched: Fetched = {
    key,
    state: "fetched",
    body: await trail.archive(content, response, body),
    etag: response.headers.etag ?? earlier?.etag,
    lastModified: response.headers["last-modified"] ?? earlier?.lastModified,
  };
  if (content === "page")
    return combine(await readPage(trail, fetched, body), { counts: { notModified: Number(isUnchanged) } });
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

async function readPage(trail: PageTrail, fetched: Fetched, body: Uint8Array): Promise<Results> {
  const { site, entry } = trail;
  const { url, kind, followsLinks, depth } = entry;
  const { urlRules } = site.domain.settings;
  const { rules, version: rulesVersion } = site.rules;

  const parsed = await site.services.pool
    .run("analysePage", {
      body,
      contentType: fetched.body.contentType,
      url,
      rules,
      discovery: { urlRules, followsLinks },
    })
    .catch((error) => (error instanceof InputError ? error : Promise.reject(error)));
  if (parsed instanceof InputError) return trail.giveUp({ cause: "parse", message: parsed.message });

  const { value: page, where, durationMs } = parsed;
  const { product, sources, rejected } = page;
  const versions = { extractorVersion: EXTRACTOR_VERSION, rulesVersion };
  trail.note({
    type: "parsed",
    where,
    encoding: page.encoding,
    links: page.links.length,
    durationMs: Math.round(durationMs),
  });
  trail.note({ type: "extracted", isProduct: product !== null, filled: filledFields(product), ...versions });
  trail.visit.observed = { product, sources, rejected, ...versions };

  const maxDepth = linkDepthOf(site.domain);
  const found = foundLinks(entry, page, maxDepth);
  return combine(discoverSitemaps(site, entry), {
    outcomes: [
      { ...fetched, canonicalKey: (page.canonical ?? page.twinCanonical)?.key, offerDigest: offerDigest(product) },
    ],
    discoveries: [
      { from: "page", found, page: { source: "links", url, kind, followsLinks, depth, body: fetched.body } },
    ],
    counts: {
      fetched: 1,
      products: Number(product !== null),
      parsedInline: Number(where === "inline"),
      avoided: page.mergedLinks,
      overLimit: depth >= maxDepth ? page.links.length : 0,
    },
  });
}
