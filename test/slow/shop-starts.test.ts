import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createDemo } from "@crawldeck/cli/demo/create-demo";
import { findDomain } from "@crawldeck/db/domains/find";
import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { applyConfig } from "@crawldeck/pipeline/config/apply-config";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../support/installation";
import { startLocalApi } from "../support/local-api";
import { localCrawler } from "../support/local-crawl";
import { redirectTo, startPlainShop } from "../support/plain-shop";

let site;
let api;
let crawler;

beforeAll(async () => {
  site = await createInstallation();
  [api, crawler] = await Promise.all([startLocalApi(site), localCrawler(site)]);
});
afterAll(() => api.close().then(site.close));

const apply = (domains) =>
  applyConfig(site.db, Buffer.from(JSON.stringify({ domains })), { by: "test", environment: {} });

test.each(["/", "/de/"])("a shop whose home page %s answers 500 is read from its sitemap", async (home) => {
  const answer = (path) => (path === home ? { status: 500 } : undefined);
  const shop = await startPlainShop(onTestFinished, { products: 4, answer });
  const { products, givenUp } = await crawler.crawl(shop.url + home, { maxPages: 4 });
  expect([products.length, givenUp]).toEqual([4, []]);
});

test("a ramp ends when the queue is worked off", async () => {
  const shop = await startPlainShop(onTestFinished, { products: 2 });
  await crawler.crawl(shop.url);
  const ramp = { state: "ramping", trips: 1, share: 1 / 8, successes: 0, sinceMs: 0, recent: [] };
  await site.sql`update domains set breaker = ${JSON.stringify(ramp)}::text::jsonb where name = ${shop.domain}`;
  await crawler.crawl(shop.url);
  const { id, breaker } = await findDomain(site.db, shop.domain);
  expect(breaker.state).toBe("closed");
  expect(await site.sql`select "from", "to" from breaker_transitions where domain_id = ${id}`).toEqual([
    { from: "ramping", to: "closed" },
  ]);
});

test("a shop that redirects names its other host, and its pause reaches it", async () => {
  const shop = await startPlainShop(onTestFinished, { products: 2 });
  const front = await startPlainShop(onTestFinished, { answer: (path) => redirectTo(shop.url + path) });
  await crawler.crawl(front.url);
  const [{ domains }, domain] = [api.client(), front.domain];
  const others = async () => (await domains.get.query({ domain })).otherHosts;

  for (const isPaused of [true, false]) {
    await domains.setPaused.mutate({ domain, isPaused });
    expect(await others()).toMatchObject([{ domain: shop.domain, isPaused }]);
  }
  await apply({ [domain]: { startUrls: [front.url], paused: true } });
  expect(await others()).toMatchObject([{ isPaused: true }]);
});

test("start URLs are added and removed, and a removed one is no longer due", async () => {
  const shop = await startPlainShop(onTestFinished, { products: 2 });
  await crawler.crawl([shop.url, `${shop.url}/list/0-1`]);
  const { domain } = shop;
  const { id } = await findDomain(site.db, domain);
  const edit = (change) => api.client().domains.editStartUrls.mutate({ domain, ...change });
  const isDue = async (url) =>
    (await site.sql`select from urls where domain_id = ${id} and url = ${url} and next_due_at is not null`).length > 0;
  const waiting = async () => (await site.sql`select url from backlog where domain_id = ${id}`).map(({ url }) => url);

  await expect(edit({ add: ["other.example"] })).rejects.toThrow("is on other.example");
  await expect(edit({ remove: ["/", "/list/0-1"] })).rejects.toThrow("needs a start URL");
  expect(await isDue(`${shop.url}/list/0-1`)).toBe(true);
  expect(await edit({ add: ["/sale"], remove: ["/list/0-1"] })).toEqual([`${shop.url}/`, `${shop.url}/sale`]);
  expect([await waiting(), await isDue(`${shop.url}/list/0-1`)]).toEqual([[`${shop.url}/sale`], false]);

  const response = await fetch(`${api.url}/api/v1/domains/${domain}/start-urls`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ add: ["/new"], remove: ["/sale"] }),
  });
  expect(await response.json()).toEqual({ startUrls: [`${shop.url}/`, `${shop.url}/new`] });
  await apply({ [domain]: { startUrls: [shop.url] } });
  expect([(await findDomain(site.db, domain)).startUrls, await waiting()]).toEqual([[`${shop.url}/`], []]);
});

test("a removed demo shop stays away after a restart, until the demo is loaded by hand", async () => {
  const [kept, dropped, ...others] = DEMO_SHOPS.map(({ id }) => id);
  const removed = { port: 0, switches: {}, importedDays: 0, isComplete: false, isRemoved: true };
  const shops = Object.fromEntries(others.map((id) => [id, removed]));
  await writeFile(join(site.dataDir, "demo.json"), JSON.stringify({ storyDay: "2026-03-14", historyDays: 1, shops }));
  const services = { ...crawler.services, settings: { dataDir: site.dataDir } };
  const running = (demo) => demo.status().shops.map(({ id }) => id);

  const first = createDemo(services);
  await first.resume();
  expect(running(first)).toEqual([kept, dropped]);
  await first.dropShop(dropped);
  await first.dropShop(kept);
  await first.close();

  const second = createDemo(services);
  onTestFinished(second.close);
  await second.resume();
  expect([running(second), second.status().hasRemoved]).toEqual([[], true]);

  await second.load();
  expect(running(second)).toContain(dropped);
});
