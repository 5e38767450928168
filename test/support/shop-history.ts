import { warcMember } from "@crawldeck/archive/warc/write-warc";
import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { historyDays, historyOf } from "@crawldeck/demo-shops/history";
import { siteOf } from "@crawldeck/demo-shops/site";
import { trueProducts } from "@crawldeck/demo-shops/true-products";

/** A demo shop's past without its server. `days` ends with yesterday. */
export function shopHistory(id, changes = {}) {
  const definition = { ...DEMO_SHOPS.find((shop) => shop.id === id), ...changes };
  const domain = `${id}.example`;
  const origin = `https://${domain}`;
  const storyDay = new Date().toISOString().slice(0, 10);
  const visitsOn = (day) => [...historyOf(definition, { origin, storyDay, day })];
  const site = siteOf(definition, origin, storyDay);
  return {
    definition,
    domain,
    days: historyDays(storyDay),
    visitsOn,
    warcOf: (days) => warcOf(days.flatMap(visitsOn)),
    truthAt: (url, time) => trueProducts(site, new Date(time).getTime()).find((product) => product.url === url),
  };
}

export function warcOf(captures) {
  return Buffer.concat(captures.map(warcMember));
}

/** A small product page with JSON-LD. `price: null` leaves the price out. */
export function productCapture(url, time, { price = "10.00", brand = "Lumen", stock = "InStock", html = "" } = {}) {
  const name = `Lamp ${url.split("/").pop()}`;
  const offers = { "@type": "Offer", priceCurrency: "EUR", availability: `https://schema.org/${stock}`, price };
  const data = { "@context": "https://schema.org", "@type": "Product", name, sku: name.slice(5), brand, offers };
  const script = `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
  return responseCapture(url, time, 200, `<!doctype html><title>${name}</title>${script}<h1>${name}</h1>${html}`);
}

export function responseCapture(url, time, status, text = "", headers = {}) {
  const allHeaders = { "content-type": "text/html; charset=utf-8", ...headers };
  return { url, fetchedAt: new Date(time), status, headers: allHeaders, body: Buffer.from(text) };
}
