import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { urlKey } from "@crawldeck/core/url/url-key";
import { listEvents } from "@crawldeck/db/history/list-events";
import { dayOf } from "@crawldeck/model/day";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { setUpCrawl } from "../support/crawling";
import { createTestPool, localServices } from "../support/local-services";
import { listingPage, productPage } from "../support/plain-shop";

const pool = createTestPool();
afterAll(() => pool.close());

/** A shop of the given pages. Those whose path ends in an even digit answer a conditional request. */
async function setUp(pages) {
  const answer = (path, request) => {
    if (!pages[path]) return undefined;
    const reply = typeof pages[path] === "string" ? { body: pages[path] } : pages[path];
    if (!/[02468]$/.test(path)) return reply;
    const etag = `"${createHash("md5").update(reply.body).digest("hex")}"`;
    return request.headers["if-none-match"] === etag ? { status: 304 } : { ...reply, headers: { etag } };
  };
  const { shop, site, crawlHere, domain } = await setUpCrawl(onTestFinished, { hasSitemap: false, answer });
  const eventsOf = async (path) => listEvents(site.db, (await domain()).id, urlKey(shop.url + path));
  /** Crawls, and returns the pages that were parsed. */
  async function parsedBy(settings) {
    const since = new Date().toISOString();
    await crawlHere(`${shop.url}/`, settings);
    const isParsed = async (path) => (await eventsOf(path)).some(({ type, at }) => type === "parsed" && at >= since);
    const parsed = await Promise.all(Object.keys(pages).map(isParsed));
    return Object.keys(pages).filter((_, place) => parsed[place]);
  }
  const prices = async () =>
    (await site.sql`select product->>'price' as price from products order by url`).map(({ price }) => price);
  return { shop, site, local: await localServices(site, pool), eventsOf, parsedBy, prices };
}

test("an unchanged page is not parsed again, and still is a visit that leads on and replays exactly", async () => {
  const pages = {
    "/": listingPage(["/list/2", "/p/1"]),
    "/list/2": listingPage(["/p/2"]),
    "/p/1": productPage(1),
    "/p/2": productPage(2),
  };
  const { shop, site, local, eventsOf, parsedBy, prices } = await setUp(pages);
  expect(await parsedBy()).toEqual(Object.keys(pages));
  expect(await parsedBy()).toEqual([]);
  expect((await eventsOf("/p/2")).slice(4)).toMatchObject([
    { type: "fetched", status: 304 },
    { type: "archived", isReused: true },
    { type: "unchanged" },
    { type: "extracted", filled: expect.arrayContaining(["name", "price"]) },
  ]);
  expect(await site.sql`select distinct bytes from captures where url like '%/p/2'`).toEqual([
    { bytes: pages["/p/2"].length },
  ]);

  pages["/p/1"] = productPage(1, { head: "<!-- token -->" });
  pages["/p/2"] = productPage(2, { price: "13.00" });
  expect(await parsedBy()).toEqual(["/p/1", "/p/2"]);
  expect(await parsedBy()).toEqual([]);
  expect(await prices()).toEqual(["11.50", "13.00"]);
  expect(Object.keys(pages).map(shop.countOf)).toEqual([4, 4, 4, 4]);
  expect(await site.sql`select from observation_contents`).toHaveLength(5);
  const days = { from: dayOf(shop.requests[0].time), to: dayOf(Date.now()) };
  expect(await local.replay(shop.domain, days)).toMatchObject({ pages: 16, differing: 0, unreadable: 0 });
});

test("an unchanged visit confirms a held price, and counts for fill rates", async () => {
  const pages = { "/": listingPage(["/p/1", "/p/2"]), "/p/1": productPage(1), "/p/2": productPage(2) };
  const { shop, site, eventsOf, parsedBy, prices } = await setUp(pages);
  await parsedBy();
  pages["/p/2"] = productPage(2, { price: "1250.00" });
  await parsedBy();
  const readings = (await eventsOf("/p/2")).filter(({ type }) => type === "parsed" || type === "unchanged");
  expect(readings.map(({ type }) => type)).toEqual(["parsed", "parsed", "unchanged"]);
  expect(await prices()).toEqual(["11.50", "1250.00"]);
  expect(await site.sql`select sum(pages[1])::int as pages from fill_hours`).toEqual([
    { pages: shop.countOf("/p/1") + shop.countOf("/p/2") },
  ]);
});

test("links of an unchanged listing are taken once the settings allow them", async () => {
  const pages = {
    "/": listingPage(["/list/2"]),
    "/list/2": listingPage(["/p/1", "/p/2"]).replace("</body>", '<a rel="nofollow" href="/p/3">More</a></body>'),
    ...Object.fromEntries([1, 2, 3].map((id) => [`/p/${id}`, productPage(id)])),
  };
  const { parsedBy, prices } = await setUp(pages);
  const urlRules = { exclude: ["/p/2"] };
  await parsedBy({ urlRules, maxDepth: 1 });
  expect(await prices()).toEqual([]);
  expect(await parsedBy({ urlRules, maxDepth: 5 })).toEqual(["/p/1"]);
  await parsedBy({ urlRules: { exclude: [] } });
  expect(await prices()).toEqual(["11.50", "12.50"]);
  await parsedBy({ followNofollow: true });
  expect(await prices()).toEqual(["11.50", "12.50", "13.50"]);
});

test("a page is read again under new rules or another content type, and when what was stored of it is lost", async () => {
  const page = (id) => productPage(id).replace("</h1>", '</h1><p id="other">14.00</p>');
  const pages = { "/": listingPage(["/p/1", "/p/2"]), "/p/1": page(1), "/p/2": page(2) };
  const { shop, site, local, parsedBy, prices } = await setUp(pages);
  await parsedBy();
  await site.succeed(
    "rules",
    "set",
    shop.domain,
    await site.file("rules.yaml", 'fields: { price: { css: "#other" } }'),
  );
  expect(await parsedBy()).toEqual(Object.keys(pages));
  expect(await prices()).toEqual(["14.00", "14.00"]);

  pages["/p/1"] = { body: page(1), type: "text/html; charset=windows-1252" };
  expect(await parsedBy()).toEqual(["/p/1"]);
  // As retention would.
  for (const table of ["observation_log", "visits"])
    await site.sql`delete from ${site.sql(table)} where url_key = ${urlKey(`${shop.url}/p/2`)}`;
  expect(await parsedBy()).toEqual(["/p/2"]);

  const newest = () => site.sql`
    select distinct on (url) segment, "offset"::int, length, sha256 from captures where url like '%/p/%' order by url, fetched_at desc`;
  for (const { segment, offset } of await newest()) {
    const path = join(site.dataDir, "archive", segment);
    await writeFile(path, (await readFile(path)).fill(7, offset + 30, offset + 40));
  }
  expect(await parsedBy()).toEqual(["/p/1", "/p/2"]);
  for (const { sha256, ...location } of await newest()) await local.services.archive.read(location, sha256);
});

test("a page whose price depends on the day is read at every visit", async () => {
  const offer = (price, dates) => ({ "@type": "Offer", price, priceCurrency: "EUR", ...dates });
  const offers = [offer("20.00"), offer("15.00", { validFrom: "2020-01-01", priceValidUntil: "2999-01-01" })];
  const data = JSON.stringify({ "@context": "https://schema.org", "@type": "Product", name: "Lamp", offers });
  const sale = `<html><script type="application/ld+json">${data}</script><h1>Lamp</h1></html>`;
  const { parsedBy } = await setUp({ "/": listingPage(["/p/2"]), "/p/2": sale });
  await parsedBy();
  expect(await parsedBy()).toEqual(["/p/2"]);
});
