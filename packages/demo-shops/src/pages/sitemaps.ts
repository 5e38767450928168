import { articlesBetween } from "../catalogue/article";
import { offerAt } from "../catalogue/offer";
import { type Html, html } from "../markup/html";
import { designChangesMs, type Site } from "../site";

const PRODUCTS_PER_SITEMAP = 5000;

export function robotsTxt({ origin, hasSitemap }: Site): string {
  const rules = "User-agent: *\nDisallow: /cart\nDisallow: /search\n";
  return hasSitemap ? `${rules}\nSitemap: ${origin}/sitemap.xml\n` : rules;
}

/** `/sitemap.xml` lists the product pages of a small shop, and is an index in a large one. */
export function sitemapAt(site: Site, path: string, ms: number): string | null {
  if (!site.hasSitemap) return null;
  const parts = Math.ceil(site.shop.products / PRODUCTS_PER_SITEMAP);
  if (path === "/sitemap.xml") return parts > 1 ? sitemapIndex(site, parts) : productSitemap(site, 1, ms);
  const part = Number(/^\/sitemap-([1-9]\d*)\.xml$/.exec(path)?.[1]);
  return parts > 1 && part <= parts ? productSitemap(site, part, ms) : null;
}

function sitemapIndex({ origin }: Site, parts: number): string {
  const entries = Array.from(
    { length: parts },
    (_, n) => html`<sitemap><loc>${origin}/sitemap-${n + 1}.xml</loc></sitemap>`,
  );
  return sitemapDocument("sitemapindex", entries);
}

function productSitemap(site: Site, part: number, ms: number): string {
  const articles = articlesBetween(site.shop, (part - 1) * PRODUCTS_PER_SITEMAP, part * PRODUCTS_PER_SITEMAP);
  const entries = articles.map((article) => {
    const changedAt = new Date(
      Math.max(offerAt(site.shop, article, ms).sinceMs, ...designChangesMs(site, article, ms)),
    );
    return html`<url><loc>${site.origin}${article.path}</loc><lastmod>${changedAt.toISOString()}</lastmod></url>`;
  });
  return sitemapDocument("urlset", entries);
}

function sitemapDocument(root: string, entries: Html[]): string {
  return html`<?xml version="1.0" encoding="UTF-8"?>
<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries}
</${root}>
`.text;
}
