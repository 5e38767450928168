import { once } from "node:events";
import { createServer } from "node:http";

export function productPage(id, { price = `${10 + (Number(id) % 90 || 0)}.50`, head = "", links = [] } = {}) {
  const offers = { "@type": "Offer", price, priceCurrency: "EUR", availability: "https://schema.org/InStock" };
  const data = { "@context": "https://schema.org", "@type": "Product", name: `Lamp ${id}`, sku: `L-${id}`, offers };
  return `<!doctype html><html><head><title>Lamp ${id}</title>${head}<script type="application/ld+json">${JSON.stringify(data)}</script></head><body><h1>Lamp ${id}</h1>${anchors(links)}</body></html>`;
}

export function listingPage(links) {
  return `<!doctype html><html><head><title>All lamps</title></head><body>${anchors(links)}</body></html>`;
}

export function sitemapOf(urls, { isIndex = false, lastmod = undefined } = {}) {
  const [root, item] = isIndex ? ["sitemapindex", "sitemap"] : ["urlset", "url"];
  const items = urls.map(
    (url) =>
      `<${item}><loc>${url.replaceAll("&", "&amp;")}</loc>${lastmod ? `<lastmod>${lastmod}</lastmod>` : ""}</${item}>`,
  );
  return {
    type: "application/xml",
    body: `<?xml version="1.0"?><${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${items.join("")}</${root}>`,
  };
}

export const redirectTo = (location, status = 301) => ({ status, headers: { location } });
export const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
const anchors = (links) => links.map((href) => `<a href="${href.replaceAll("&", "&amp;")}">More</a>`).join("");

/**
 * A shop of `products` small pages at /p/N, listed by /sitemap.xml and by a tree of listings below /.
 * `shop.answer(path, request)` may override any reply, with a page, a reply or a promise of one.
 * Its log is the witness of what the crawler did.
 */
export async function startPlainShop(
  onFinished,
  { products = 0, perSitemap = 50_000, hasSitemap = true, answer = undefined } = {},
) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const entry = {
      time: Date.now(),
      path: request.url,
      status: 0,
      headers: shop.keepsHeaders ? request.headers : undefined,
    };
    requests.push(entry);
    const reply = (await shop.answer?.(request.url, request)) ?? usualAnswer(request.url);
    const {
      status = 200,
      type = "text/html; charset=utf-8",
      headers = {},
      body = "",
    } = typeof reply === "string" ? { body: reply } : reply;
    entry.status = status;
    response.writeHead(status, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const domain = `127.0.0.1:${server.address().port}`;
  const url = `http://${domain}`;

  function usualAnswer(path) {
    const [, kind, from, to] = /^\/(p|list|sitemap)[/-](\d+)(?:-(\d+))?(?:\.xml)?$/.exec(path) ?? [];
    if (kind === "p" && Number(from) < products) return productPage(from);
    if (kind === "list" || path === "/") return listing(Number(from ?? 0), Number(to ?? products));
    if (hasSitemap && (kind === "sitemap" || path === "/sitemap.xml")) return sitemap(kind && Number(from));
    return { status: 404, body: "Not found" };
  }

  function listing(from, to) {
    if (to - from <= 100) return listingPage(["/", ...range(from, to).map((id) => `/p/${id}`)]);
    const step = Math.max(100, Math.ceil((to - from) / 100));
    return listingPage(
      range(0, Math.ceil((to - from) / step)).map(
        (n) => `/list/${from + n * step}-${Math.min(to, from + (n + 1) * step)}`,
      ),
    );
  }

  function sitemap(part) {
    if (part === undefined && products > perSitemap) {
      return sitemapOf(
        range(0, Math.ceil(products / perSitemap)).map((n) => `${url}/sitemap-${n}.xml`),
        { isIndex: true },
      );
    }
    const from = (part ?? 0) * perSitemap;
    return sitemapOf(range(from, Math.min(products, from + perSitemap)).map((id) => `${url}/p/${id}`));
  }

  const shop = {
    url,
    domain,
    sitemap: `${url}/sitemap.xml`,
    requests,
    answer,
    keepsHeaders: products <= 1000,
    productRequests: () => requests.filter(({ path }) => path.startsWith("/p/")),
    countOf: (path) => requests.filter((request) => request.path === path).length,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  onFinished?.(shop.close);
  return shop;
}
