import { afterAll, describe, test } from "vitest";
import { createTestPool } from "../support/local-services";
import { robotsTxt, setUpWeb, slackMs } from "../support/local-web";
import { listingPage, productPage, range, redirectTo, sitemapOf } from "../support/plain-shop";

const pool = createTestPool();
afterAll(() => pool.close());

const HOME = "http://shop.test/";
const [ALLOWED, FORBIDDEN, ROBOTS] = ["p/1", "p/2", "robots.txt"].map((path) => HOME + path);
const RULES = robotsTxt("Disallow: /p/2");
const PAGES = { "/": listingPage(["/p/1", "/p/2"]), "/p/1": productPage(1), "/p/2": productPage(2) };
const CHALLENGE = { status: 202, headers: { "x-amzn-waf-action": "challenge" } };
/** A maintenance page that no wording gives away. */
const closedPage = () =>
  `<html><body>Pian takaisin (${Math.random()}) <a href="/a">a</a><a href="/b">b</a></body></html>`;

const shopWith = (robots) => (url) => (url.pathname === "/robots.txt" ? robots : PAGES[url.pathname]);

describe.concurrent("robots.txt", () => {
  test("the last good copy outlasts a challenge and a page, until the shop has really removed it", async ({
    expect,
    onTestFinished,
  }) => {
    const web = await setUpWeb(onTestFinished, pool, shopWith({ ...RULES, type: "text/html" }));
    await web.crawl(HOME);
    for (const standIn of [CHALLENGE, redirectTo("/", 302), closedPage()]) {
      web.answer = shopWith(standIn);
      await web.crawl(HOME);
    }
    expect([ROBOTS, ALLOWED, FORBIDDEN].map(web.countOf)).toEqual([4, 4, 0]);

    await web.site.sql`update robots set doubt = jsonb_set(doubt, '{sinceMs}', '0')`;
    await web.crawl(HOME);
    expect(web.countOf(FORBIDDEN)).toBe(1);
  });

  test("without a copy, the pages wait for the end of a challenge", async ({ expect, onTestFinished }) => {
    const web = await setUpWeb(onTestFinished, pool, (url) =>
      shopWith(web.requests.length > 1 ? RULES : CHALLENGE)(url),
    );
    await web.crawl(HOME);
    expect(web.requests.slice(0, 3).map(({ path }) => path)).toEqual([ROBOTS, ROBOTS, HOME]);
    expect(await web.exported()).toEqual([ALLOWED]);
  });

  test.for([1, 4])(
    "a first crawl obeys the rules of a shop that is back after %i requests",
    async (closedFor, { expect, onTestFinished }) => {
      const web = await setUpWeb(onTestFinished, pool, (url) =>
        web.requests.length > closedFor ? shopWith(RULES)(url) : closedPage(),
      );
      await web.crawl(HOME);
      expect([await web.exported(), web.countOf(FORBIDDEN)]).toEqual([[ALLOWED], 0]);
    },
  );

  test("a shop that answers every unknown path with its home page is crawled", async ({ expect, onTestFinished }) => {
    const home = listingPage(range(0, 10).map((id) => `/p/${id}`));
    const web = await setUpWeb(onTestFinished, pool, ({ pathname }) =>
      pathname.startsWith("/p/") ? productPage(pathname.slice(3)) : home,
    );
    await web.crawl(HOME);
    expect(await web.exported()).toHaveLength(10);
    expect(web.countOf(ROBOTS)).toBeLessThanOrEqual(4);
  });

  test("sitemaps on another host keep to its rules, and all shops together to its delay", async ({
    expect,
    onTestFinished,
  }) => {
    const web = await setUpWeb(onTestFinished, pool, ({ host, pathname }) => {
      const [, first, shop] = pathname.split("/");
      if (host === "cdn.test") {
        if (first === "robots.txt") return robotsTxt("Disallow: /private", "Crawl-delay: 0.3");
        if (first === "open") return sitemapOf([`http://${shop}/p/1`]);
        const children = ["private", "open"].map((folder) => `http://cdn.test/${folder}/${shop}`);
        return sitemapOf(children, { isIndex: true });
      }
      if (first === "robots.txt") return robotsTxt(`Sitemap: http://cdn.test/index/${host}`, "Sitemap: /moved");
      return (
        { "/": listingPage([]), "/moved": redirectTo("http://cdn.test/private/moved") }[pathname] ?? PAGES[pathname]
      );
    });
    await web.crawl(HOME, "http://other.test/");
    expect(await web.exported()).toEqual(["http://other.test/p/1", ALLOWED]);
    const sitemaps = web.requests.filter(({ path }) => /cdn.test\/(?!robots)/.test(path));
    expect(sitemaps.map(({ path }) => path.split("/")[3]).sort()).toEqual(["index", "index", "open", "open"]);
    expect(slackMs(sitemaps, 300)).toBeGreaterThanOrEqual(0);
    expect((await web.statuses()).map(({ domain }) => domain)).toEqual(["other.test", "shop.test"]);
  });

  test("another host's unreadable robots.txt costs its sitemap, and not the shop", async ({
    expect,
    onTestFinished,
  }) => {
    const web = await setUpWeb(onTestFinished, pool, (url) =>
      url.host === "cdn.test" ? { status: 503 } : shopWith(robotsTxt("Sitemap: http://cdn.test/map"))(url),
    );
    await web.queue(HOME);
    await web.work(async () => {
      await web.site.sql`update frontier set due_at = now(), attempts = 4 where attempts = 1`;
      return !(await web.statuses())[0].hasWork;
    });
    expect([await web.exported(), web.countOf("http://cdn.test/map")]).toEqual([[ALLOWED, FORBIDDEN], 0]);
    expect(await web.site.sql`select detail from urls where state = 'dead'`).toEqual([
      { detail: "robots.txt of cdn.test cannot be read: Status 503" },
    ]);
  });
});
