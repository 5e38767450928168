import { LOOKAHEAD_MS } from "@crawldeck/core/turn/state";
import { listAlerts } from "@crawldeck/db/alerts/list";
import { readChanges } from "@crawldeck/db/changes/read";
import { requireDomain } from "@crawldeck/db/domains/find";
import { streamObservations } from "@crawldeck/db/products/stream";
import { findDueDomains } from "@crawldeck/db/turns/find-due";
import { acceptAlert } from "@crawldeck/pipeline/alerts/accept-alert";
import { runTurn } from "@crawldeck/pipeline/crawl/run-turn";
import { shareQueueCap } from "@crawldeck/pipeline/crawl/share-queue-cap";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { endPass } from "@crawldeck/pipeline/publish/end-pass";
import { setUpCrawl } from "./crawling";
import { localCrawler } from "./local-crawl";
import { NEVER } from "./local-services";
import { range, sitemapOf } from "./plain-shop";
import { until } from "./until";

export const usualPrice = (n) => 20 + 3 * n;

export function pageOf(n, { price = usualPrice(n), was, currency = "EUR", stock = "InStock" } = {}) {
  const struck = was && { priceSpecification: { priceType: "https://schema.org/StrikethroughPrice", price: was } };
  const offers = { "@type": "Offer", price: price.toFixed(2), priceCurrency: currency, availability: stock, ...struck };
  const data = JSON.stringify({ "@type": "Product", name: `Lamp ${n}`, sku: `L-${n}`, offers });
  return `<title>Lamp ${n}</title><script type="application/ld+json">${data}</script><h1>Lamp ${n}</h1>`;
}

/**
 * A shop that has been crawled once, by repeated "crawl" or as a shop that workers recrawl "up".
 * `pass(answer, listed)` visits it once more, with `answer(path, n, request)` overriding its replies.
 */
export async function watchShop(onFinished, mode, size = 30) {
  const { shop, site, status } = await setUpCrawl(onFinished);
  const crawler = await localCrawler(site);
  // Every state that a product's row was ever in, which is all that a follower of the feed could have read.
  await site.sql.unsafe(`
    create table ever_shown (url text, price text, currency text);
    create function note_shown() returns trigger language plpgsql as
      $$ begin insert into ever_shown values (new.url, new.product->>'price', new.product->>'currency'); return null; end $$;
    create trigger note_shown after insert or update on products for each row execute function note_shown()`);

  async function recrawl() {
    await site.sql`update urls set next_due_at = next_due_at - interval '1 day', replaces_at = null`;
    const { id } = await status();
    await until("the period's visits are done", async () => {
      await shareQueueCap(site.db, 100_000);
      for (const due of await findDueDomains(site.db, LOOKAHEAD_MS))
        await runTurn(crawler.services, due, NEVER, () => 1);
      return !(await status()).hasWork;
    });
    await judgeDomain(crawler.services, id);
    return {};
  }

  let isFirst = true;
  async function pass(answer = () => undefined, listed = range(0, size).map((n) => `/p/${n}`)) {
    shop.answer = (path, request) => {
      const n = Number(/^\/\w+\/(\d+)$/.exec(path)?.[1] ?? Number.NaN);
      const usual =
        path === "/sitemap.xml" ? sitemapOf(listed.map((each) => shop.url + each)) : n >= 0 ? pageOf(n) : undefined;
      return answer(path, n, request) ?? usual;
    };
    const before = shop.requests.length;
    const result =
      mode === "up" && !isFirst ? await recrawl() : await crawler.crawl(shop.sitemap, { recrawl: mode === "up" });
    isFirst = false;
    return { ...result, requests: shop.requests.slice(before).filter(({ path }) => /\d$/.test(path)).length };
  }

  async function products() {
    const rows = [];
    for await (const row of streamObservations(site.db, {})) rows.push(row);
    return rows;
  }
  const alerts = async () => (await listAlerts(site.db, { state: "all", limit: 50, offset: 0 })).alerts;
  await pass();

  return {
    shop,
    site,
    pass,
    products,
    alerts,
    /** A recrawl's pass ends by the clock, so its period is made to have gone by. */
    async endPeriod() {
      if (mode !== "up") return;
      const domain = await requireDomain(site.db, shop.domain);
      await site.db.transaction((tx) => endPass(tx, domain, domain.openPass, domain.totals, true));
      await site.sql`update domains set open_pass = jsonb_set(open_pass, '{isEnded}', 'true')`;
    },
    accept: async () => acceptAlert(site.db, { id: (await alerts())[0].id, by: "test" }),
    feed: async () => (await readChanges(site.db, undefined, 5000)).changes,
    /** How many products are in each state. */
    async states() {
      const counts = {};
      for (const { state } of await products()) counts[state] = (counts[state] ?? 0) + 1;
      return counts;
    },
    /** The prices other than the usual ones that the catalogue or the price history has ever held. */
    async oddPrices() {
      const rows = await site.sql`
        select url, price from ever_shown union select url, run.price from price_runs run join products using (url_key) where run.price is not null`;
      return rows.filter(({ url, price }) => Number(price) !== usualPrice(Number(url.split("/").pop())));
    },
  };
}
