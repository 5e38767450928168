import { updateSettings } from "@crawldeck/db/domains/update-settings";
import { expireUrls } from "@crawldeck/db/urls/expire";
import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { startShop } from "@crawldeck/demo-shops/start-shop";
import { describe, test } from "vitest";
import { setUpCrawl, watchDepth } from "../support/crawling";
import { listingPage, productPage, range, sitemapOf, startPlainShop } from "../support/plain-shop";
import { jsonLines } from "../support/run-cli";
import { until } from "../support/until";
import { boundedQueueTrial } from "../trials/bounded-queue";

const DUPLICATING = DEMO_SHOPS.find(({ id }) => id === "duplicate-urls");

async function startDuplicatingShop(onFinished) {
  const shop = await startShop(DUPLICATING, { products: 12, keepLog: true });
  onFinished(shop.close);
  const truth = shop.productsAt(new Date()).map(({ url, price }) => [url, price]);
  let seen = 0;
  const newProductRequests = () => {
    const fresh = shop.requests.slice(seen);
    seen = shop.requests.length;
    return fresh.filter(({ path }) => path.includes("/products/"));
  };
  return { shop, truth: truth.sort(), newProductRequests };
}
const prices = (observations) => observations.map(({ url, product }) => [url, product.price]).sort();

describe.concurrent("the frontier", () => {
  test.for([
    ["sitemaps", "deferred"],
    ["links", "shed"],
  ])(
    "a shop found through %s passes a small queue with each product fetched once",
    async ([through, counter], { expect, onTestFinished }) => {
      const result = await boundedQueueTrial(onTestFinished, { products: 300, perSitemap: 100, cap: 40, through });
      expect(result).toMatchObject({ greatestDepth: 40, requests: 300, distinct: 300, stored: 300 });
      expect(result.status.queue).toEqual({ depth: 0, cap: 40, deferred: 0 });
      expect(result.status.totals[counter]).toBeGreaterThan(0);
    },
  );

  test("an index with more sitemaps than a queue of one still ends", async ({ expect, onTestFinished }) => {
    const result = await boundedQueueTrial(onTestFinished, {
      products: 12,
      perSitemap: 3,
      cap: 1,
      through: "sitemaps",
    });
    expect(result).toMatchObject({ greatestDepth: 1, requests: 12, stored: 12 });
  });

  test("a lowered cap shrinks the queue and loses nothing", async ({ expect, onTestFinished }) => {
    const { shop, crawl, crawlHere, status } = await setUpCrawl(onTestFinished, { products: 100 });
    expect(await crawlHere(shop.sitemap, { maxPages: 5 })).toHaveLength(5);
    expect((await status()).queue.depth).toBe(95);
    expect(await crawl(shop.sitemap, "--max-pages", "5", "--queue-cap", "20")).toHaveLength(10);
    expect((await status()).queue.depth).toBeLessThanOrEqual(20);
    expect(await crawlHere(shop.sitemap)).toHaveLength(100);
    expect(shop.productRequests()).toHaveLength(100);
  });

  test("a dead domain cannot fill the installation's cap", async ({ expect, onTestFinished }) => {
    const answer = (path) => (path.startsWith("/p/") ? { status: 500 } : undefined);
    const { shop: dead, site, queue, status, untilDone } = await setUpCrawl(onTestFinished, { products: 200, answer });
    const healthy = await startPlainShop(onTestFinished, { products: 200 });
    const greatestDepth = await watchDepth(site.sql);
    await site.start(["worker"], { CRAWLDECK_QUEUE_CAP: "60" });
    await queue(dead.sitemap, { rate: 500 });
    await until("it holds the whole cap", async () => (await status()).queue.depth === 60);

    await queue(healthy.sitemap, { rate: 5000 });
    await untilDone(healthy);
    expect((await status(healthy)).pages.fetched).toBe(200);
    expect(await greatestDepth()).toBe(60);
  });

  test("six URLs cost one fetch with the shop's URL rules", async ({ expect, onTestFinished }) => {
    const { crawlHere, queue, status } = await setUpCrawl(onTestFinished);
    const { shop, truth, newProductRequests } = await startDuplicatingShop(onTestFinished);
    await queue(`${shop.url}/`, { urlRules: DUPLICATING.urlRules });
    expect(prices(await crawlHere(shop.url))).toEqual(truth);
    expect(newProductRequests()).toHaveLength(truth.length);
    expect((await status(shop)).totals.avoided).toBeGreaterThanOrEqual(5 * 12);
  });

  test("without rules, rel=canonical makes it one fetch from the second pass on, until the aliases expire", async ({
    expect,
    onTestFinished,
  }) => {
    const { site, crawlHere } = await setUpCrawl(onTestFinished);
    const { shop, truth, newProductRequests } = await startDuplicatingShop(onTestFinished);
    expect(prices(await crawlHere(shop.url))).toEqual(truth);
    const firstPass = newProductRequests().length;
    expect(firstPass).toBeGreaterThan(2 * truth.length);
    expect(prices(await crawlHere(shop.url))).toEqual(truth);
    expect(newProductRequests()).toHaveLength(truth.length);

    await site.sql`update urls set expires_at = now() where state = 'alias'`;
    await expireUrls(site.db);
    expect(prices(await crawlHere(shop.url))).toEqual(truth);
    expect(newProductRequests()).toHaveLength(firstPass);
  });

  test("a variant with its own price, and page 2 of a list, are not merged by a careless rel=canonical", async ({
    expect,
    onTestFinished,
  }) => {
    const canonical = (href) => `<link rel="canonical" href="${href}">`;
    const pages = {
      "/": listingPage(["/p/1", "/p/1?size=xl", "/?page=2"]),
      "/?page=2": listingPage(["/p/2"]).replace("<title>", `${canonical("/")}<title>`),
      "/p/1?size=xl": productPage(1, { price: "99.00", head: canonical("/p/1") }),
    };
    const { shop, crawlHere } = await setUpCrawl(onTestFinished, {
      products: 3,
      hasSitemap: false,
      answer: (path) => pages[path],
    });
    await crawlHere(shop.url);
    expect(prices(await crawlHere(shop.url)).map(([, price]) => price)).toEqual(["11.50", "99.00", "12.50"]);
    expect(["/p/1?size=xl", "/p/2"].map(shop.countOf)).toEqual([2, 2]);
  });

  test("an endless calendar ends at the depth limit", async ({ expect, onTestFinished }) => {
    const answer = (path) =>
      /^\/($|\?month)/.test(path) ? listingPage([`/?month=${Number(path.split("=")[1] ?? 0) + 1}`]) : undefined;
    const { shop, crawlHere, status } = await setUpCrawl(onTestFinished, { hasSitemap: false, answer });
    await crawlHere(shop.url, { maxDepth: 7 });
    expect((await status()).totals).toMatchObject({ fetched: 8, overLimit: 1 });
  });

  test("recrawls are conditional, keep products fresh, follow lastmod, and notice what is gone", async ({
    expect,
    onTestFinished,
  }) => {
    const { shop, site, queue, status, untilDone } = await setUpCrawl(onTestFinished, { products: 3 });
    const pages = Object.fromEntries(
      range(0, 3).map((id) => [`/p/${id}`, { body: productPage(id), headers: { etag: '"first"' } }]),
    );
    shop.answer = (path, { headers }) =>
      headers["if-none-match"] === (pages[path]?.headers?.etag ?? 0) ? { status: 304 } : pages[path];
    await site.start(["worker"]);
    const id = await queue(shop.sitemap, { rate: 200, recrawl: true, freshnessHours: 8760 });
    await untilDone();
    const current = async () => jsonLines(await site.succeed("export")).sort((a, b) => a.url.localeCompare(b.url));
    const first = await current();

    pages["/p/1"] = { body: productPage(1, { price: "5.00" }), headers: { etag: '"second"' } };
    pages["/sitemap.xml"] = sitemapOf([`${shop.url}/p/1`], { lastmod: new Date().toISOString() });
    await site.sql`update urls set next_due_at = now() where kind = 'start'`;
    await until("lastmod has brought one page forward", async () => (await status()).pages.fetched === 4);
    expect(["/p/0", "/p/1"].map(shop.countOf)).toEqual([1, 2]);

    pages["/p/2"] = { status: 410 };
    await updateSettings(site.db, id, { freshnessHours: 0.001 });
    await until(
      "all have been asked again",
      async () => (await site.sql`select from captures where status in (304, 410) group by url_key`).length === 3,
    );
    const [unchanged, changed, gone] = await current();
    expect(unchanged.product).toEqual(first[0].product);
    expect(unchanged.observedAt > first[0].observedAt).toBe(true);
    expect([changed.product.price, unchanged.goneAt, typeof gone.goneAt]).toEqual(["5.00", undefined, "string"]);
    expect(await site.sql`select distinct segment, "offset" from captures where url like '%/p/0'`).toHaveLength(1);
  });

  test("price refreshes get through while discovery floods the queue", async ({ expect, onTestFinished }) => {
    const { shop, site, queue, status, untilDone } = await setUpCrawl(onTestFinished, {
      products: 5000,
      perSitemap: 5,
    });
    await site.start(["worker"]);
    await queue(`${shop.url}/sitemap-0.xml`, { rate: 20, queueCap: 50, recrawl: true, freshnessHours: 8760 });
    await untilDone();
    shop.answer = (path) =>
      path === "/all.xml" ? sitemapOf(range(5, 5000).map((id) => `${shop.url}/p/${id}`)) : undefined;
    await queue(`${shop.url}/all.xml`);
    await until("discovery has filled its lane", async () => (await status()).queue.depth === 40);

    await site.sql`update urls set next_due_at = now() where url ~ '/p/[0-4]$'`;
    await until("the old products are fetched again", () => range(0, 5).every((id) => shop.countOf(`/p/${id}`) === 2));
    expect((await status()).queue.deferred).toBeGreaterThan(3000);
  });
});
