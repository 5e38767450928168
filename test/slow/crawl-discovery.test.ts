import { describe, test } from "vitest";
import { createInstallation } from "../support/installation";
import { localCrawler } from "../support/local-crawl";
import { listingPage, redirectTo, sitemapOf, startPlainShop } from "../support/plain-shop";

async function setUp(onTestFinished, pagesOf) {
  const site = await createInstallation(onTestFinished);
  const shop = await startPlainShop(onTestFinished, { products: 9, hasSitemap: false });
  const pages = pagesOf(shop);
  shop.answer = (path) => pages[path] ?? (path.startsWith("/p/") || path === "/robots.txt" ? undefined : pages["*"]);
  const crawler = await localCrawler(site);
  async function crawl(settings) {
    const { products, reports } = await crawler.crawl(shop.url, settings);
    return { ids: products.map(({ url }) => Number(url.at(-1))).sort(), ...reports[0].coverage };
  }
  return { shop, crawl };
}
const robots = (lines) => ({ type: "text/plain", body: `User-agent: *\n${lines}` });

describe.concurrent("discovery", () => {
  const MISSES = {
    "is not found": () => ({}),
    "redirects home": () => ({ "*": redirectTo("/", 302) }),
    "is the only path that the server does not fail on": () => ({
      "/sitemap.xml": { status: 404 },
      "*": { status: 500 },
    }),
    "is not what robots.txt names, which is gone": ({ url }) => ({ "/robots.txt": robots(`Sitemap: ${url}/old.xml`) }),
  };
  test.for(Object.keys(MISSES))(
    "finds a sitemap elsewhere when /sitemap.xml %s",
    async (miss, { expect, onTestFinished }) => {
      const { shop, crawl } = await setUp(onTestFinished, (shop) => ({
        "/": listingPage([]),
        "/wp-sitemap.xml": sitemapOf([`${shop.url}/p/3`]),
        ...MISSES[miss](shop),
      }));
      expect((await crawl()).ids).toEqual([3]);
      expect(new Set(shop.requests.map(({ path }) => path)).size).toBe(shop.requests.length);
    },
  );

  test("guesses no further after a challenge", async ({ expect, onTestFinished }) => {
    const challenge = { status: 403, headers: { "cf-mitigated": "challenge" } };
    const { shop, crawl } = await setUp(onTestFinished, () => ({ "/": listingPage(["/p/1"]), "*": challenge }));
    await crawl();
    expect(shop.requests.map(({ path }) => path).sort()).toEqual(["/", "/p/1", "/robots.txt", "/sitemap.xml"]);
  });

  test("follows refreshes and pagers, and counts what it leaves by reason", async ({ expect, onTestFinished }) => {
    const left = ["/p/8", "/p/7", "/terms.pdf", "https://elsewhere.test/", "/a/a/aaa/aaa/aaa/aaa"];
    const { crawl } = await setUp(onTestFinished, () => ({
      "/robots.txt": robots("Disallow: /p/8"),
      "/": { headers: { refresh: "0; url=/splash" } },
      "/splash": { headers: { refresh: "2; url=/teas" }, body: listingPage(["/p/0"]) },
      "/teas": `${listingPage(["/p/1", ...left])}<a rel="nofollow" href="/p/6">Gift</a><a rel="nofollow" href="?page=2">2</a>`,
      "/teas?page=2": `${listingPage(["/p/2"])}<a href="/x/1">CHF</a><button data-url="?page=3">Load more</button>`,
      "/teas?page=3": listingPage(["/p/3"]),
    }));
    const { ids, skips } = await crawl({ urlRules: { exclude: ["/p/7"] } });
    expect(ids).toEqual([0, 1, 2, 3]);
    expect(skips).toEqual({
      ...{ skippedByRobots: 1, skippedByRule: 1, skippedNofollow: 1, skippedTrap: 1 },
      ...{ skippedCurrency: 1, skippedNotPage: 1, skippedOffSite: 1 },
    });
    expect((await crawl({ followNofollow: true })).ids).toEqual([0, 1, 2, 3, 6]);
  });
});
