import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, test } from "vitest";
import { FAST, setUpCrawl } from "../support/crawling";
import { listingPage, productPage, range, redirectTo, sitemapOf, startPlainShop } from "../support/plain-shop";
import { jsonLines } from "../support/run-cli";
import { until } from "../support/until";

describe.concurrent("crawldeck crawl", () => {
  test("a sitemap's pages are fetched once, written out, and leave their events in order", async ({
    expect,
    onTestFinished,
  }) => {
    const { shop, site } = await setUpCrawl(onTestFinished, { products: 5 });
    const out = join(site.dataDir, "products.jsonl");
    const { status, stdout, stderr } = await site.run("crawl", shop.sitemap, ...FAST, "--out", out);
    expect([status, stdout]).toEqual([0, ""]);
    expect(stderr).toContain("Wrote 5 products");

    const written = await readFile(out, "utf8");
    expect(jsonLines(written).find(({ url }) => url.endsWith("/p/3"))).toMatchObject({
      domain: shop.domain,
      observedAt: expect.stringMatching(/^\d{4}-.*Z$/),
      product: { name: "Lamp 3", price: "13.50", currency: "EUR", gtin: null },
      sources: { price: { strategy: "json-ld" } },
    });
    expect(await site.succeed("export", "--domain", shop.domain)).toBe(written);
    const warc = join(site.dataDir, "pages.warc.gz");
    await site.succeed("export", "--format", "warc", "--out", warc);
    expect(String(gunzipSync(await readFile(warc))).match(/^WARC-Type: response/gm)).toHaveLength(5);
    expect(shop.requests.map(({ path }) => path).sort()).toEqual([
      ...range(0, 5).map((id) => `/p/${id}`),
      "/robots.txt",
      "/sitemap.xml",
    ]);
    const events = jsonLines(await site.succeed("events", `${shop.url}/p/3?utm_source=mail`));
    expect(events.map(({ type }) => type)).toEqual(["fetched", "archived", "parsed", "extracted"]);
    expect((await site.json("status")).domains).toMatchObject([
      {
        domain: shop.domain,
        queue: { depth: 0, cap: 10000 },
        breaker: { state: "closed" },
        pages: { fetched: 5, failed: 0 },
      },
    ]);
  });

  test("an interrupted crawl resumes, and a finished one begins a new pass", async ({ expect, onTestFinished }) => {
    const { shop, site, crawl } = await setUpCrawl(onTestFinished, { products: 300 });
    const first = site.spawn(["crawl", shop.sitemap, "--allow-private", "--rate", "5"]);
    await until("it is under way", () => shop.productRequests().length >= 3);
    expect(await first.stop("SIGINT")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Run the same command to resume"),
    });
    expect(await crawl(shop.sitemap)).toHaveLength(300);
    expect(await site.sql`select from observations`).toHaveLength(300);

    await crawl(shop.sitemap);
    expect(jsonLines(await site.succeed("export", "--history"))).toHaveLength(600);
  });

  test("a start URL that redirects to another host, and a sitemap kept on a third, are followed", async ({
    expect,
    onTestFinished,
  }) => {
    const { shop, crawl } = await setUpCrawl(onTestFinished, { products: 6, hasSitemap: false });
    const old = await startPlainShop(onTestFinished, { answer: (path) => redirectTo(shop.url + path) });
    const listed = sitemapOf([`${shop.url}/p/4`, `${shop.url}/p/5`, `${old.url}/p/9`]);
    const cdn = await startPlainShop(onTestFinished, {
      answer: (path) => (path === "/map.gz" ? { type: "application/gzip", body: gzipSync(listed.body) } : undefined),
    });
    const pages = {
      "/": listingPage(["/p/0", `${cdn.url}/p/1`]),
      "/robots.txt": { type: "text/plain", body: `Sitemap: ${cdn.url}/map.gz` },
    };
    shop.answer = (path) => pages[path];

    const expected = [0, 4, 5].map((id) => `${shop.url}/p/${id}`);
    for (const pass of [1, 2]) {
      expect((await crawl(old.url)).map(({ url }) => url).sort()).toEqual(expected);
      expect(shop.productRequests()).toHaveLength(3 * pass);
    }
    expect([...old.productRequests(), ...cdn.productRequests()]).toEqual([]);
  });

  test("a sitemap named on another host is crawled for the shop that it lists", async ({ expect, onTestFinished }) => {
    const { shop, crawl } = await setUpCrawl(onTestFinished, { products: 50 });
    const answer = (path) => (path === "/map" ? sitemapOf(range(0, 30).map((id) => `${shop.url}/p/${id}`)) : undefined);
    const cdn = await startPlainShop(onTestFinished, { answer });
    expect(await crawl(`${cdn.url}/map`, "--queue-cap", "10")).toHaveLength(30);
    expect(shop.requests).toHaveLength(31);
  });

  test("every hop of a redirect is checked, loops are named, and a moved page is not asked again", async ({
    expect,
    onTestFinished,
  }) => {
    const { shop, site, crawl } = await setUpCrawl(onTestFinished, { products: 3 });
    const elsewhere = await startPlainShop(onTestFinished, { products: 1 });
    const pages = {
      "/robots.txt": { type: "text/plain", body: "User-agent: *\nDisallow: /private" },
      "/moved": redirectTo("/p/0"),
      "/turned": redirectTo("/p/2"),
      "/for-now": redirectTo("/p/1", 302),
      "/forbidden": redirectTo("/private/1"),
      "/away": redirectTo(`${elsewhere.url}/p/0`),
      "/ping": redirectTo("/pong"),
      "/pong": redirectTo("/ping"),
      "/tick": redirectTo("/tock", 302),
      "/tock": redirectTo("/tick", 302),
      "/huge": { headers: { "content-encoding": "gzip" }, body: gzipSync(Buffer.alloc(17 * 2 ** 20, "<p>")) },
    };
    const listed = ["/moved", "/turned", "/for-now", "/forbidden", "/away", "/ping", "/tick", "/tock", "/huge", "/p/0"];
    shop.answer = (path) => (path === "/sitemap.xml" ? sitemapOf(listed.map((each) => shop.url + each)) : pages[path]);

    expect(await crawl(shop.sitemap)).toHaveLength(3);
    const dead =
      await site.sql`select substring(url from '/\\w+$') as path, cause from urls where state = 'dead' order by 1`;
    expect(dead.slice(0, 3)).toEqual([
      { path: "/huge", cause: "too-large" },
      { path: "/pong", cause: "redirect-loop" },
      { path: expect.stringMatching(/^\/t.ck$/), cause: "redirect-loop" },
    ]);
    Object.assign(pages, { "/turned": productPage(2), "/p/2": redirectTo("/turned", 302) });
    expect((await crawl(shop.sitemap)).map(({ url }) => url)).toContain(`${shop.url}/turned`);
    expect(["/moved", "/for-now", "/p/0", "/p/1", "/private/1"].map(shop.countOf)).toEqual([1, 2, 2, 2, 0]);
    expect(elsewhere.requests).toEqual([]);
  });

  test("a shop that stays down is given up by name, and the next run resumes", async ({ expect, onTestFinished }) => {
    const { shop, site, crawl, status } = await setUpCrawl(onTestFinished, { products: 8 });
    shop.answer = () => ({ status: 503 });
    const result = await site.run("crawl", shop.sitemap, ...FAST, "--give-up-after", "10");
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/Gave up on 127.*Status 503/) });
    expect(await status()).toMatchObject({ queue: { depth: 1 }, pages: { failed: 0 } });

    shop.answer = undefined;
    const breaker = { state: "open", trips: 9, probeAtMs: Date.now() + 900_000, reason: "a long outage" };
    await site.sql`update domains set breaker = ${site.sql.json(breaker)}`;
    expect(await crawl(shop.sitemap)).toHaveLength(8);
  });

  test("what cannot be crawled is refused with its cause", async ({ expect, onTestFinished }) => {
    const { shop, site } = await setUpCrawl(onTestFinished, { products: 1 });
    const refusal = async (status, text, ...args) =>
      expect(await site.run("crawl", ...args)).toMatchObject({
        status,
        stdout: "",
        stderr: expect.stringContaining(text),
      });
    await refusal(1, "--allow-private", shop.url);
    await refusal(2, "--rate", shop.url, "--rate", "fast");
    await refusal(2, "ftp", "ftp://127.0.0.1/list");
    await refusal(
      1,
      "Cannot write to",
      shop.url,
      "--allow-private",
      "--out",
      join(site.dataDir, "absent", "out.jsonl"),
    );
    expect(shop.requests).toEqual([]);
    expect(await site.sql`select from domains`).toHaveLength(0);
    shop.answer = (path) => (path === "/sitemp" ? redirectTo("/sitemp.xml") : undefined);
    const earlier = await site.file("out.jsonl", "yesterday");
    await refusal(1, "sitemp.xml: Status 404", `${shop.url}/sitemp`, ...FAST, "--out", earlier);
    expect(await readFile(earlier, "utf8")).toBe("yesterday");
  });
});
