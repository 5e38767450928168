import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readWarc } from "@crawldeck/archive/warc/read-warc";
import { requireDomain } from "@crawldeck/db/domains/find";
import { watchJob } from "@crawldeck/pipeline/alerts/watch-job";
import { importCaptures } from "@crawldeck/pipeline/ingest/import/import-captures";
import { judgeNextBatch } from "@crawldeck/pipeline/monitor/judge-domain";
import { summarizeFill } from "@crawldeck/pipeline/monitor/summarize-fill";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { startLocalApi } from "../../support/local-api";
import { createTestPool, localServices } from "../../support/local-services";
import { hoursAgo, lampPrice, push, pushedLamp } from "../../support/pushed";
import { openRest } from "../../support/rest-client";

const pool = createTestPool();
let site;
let api;
let rest;
let local;

beforeAll(async () => {
  site = await createInstallation();
  api = await startLocalApi(site);
  rest = await openRest(api.url);
  local = await localServices(site, pool);
});
afterAll(() => Promise.all([pool.close(), api.close().then(site.close)]));

const range = (count) => Array.from({ length: count }, (_, n) => n);
const item = (n) => ({ title: `Lamp no. ${n}`, price: `£${lampPrice(n)}`, energy_class: "A" });
const tenfold = (n) => ({ ...item(n), price: 10 * Number(lampPrice(n)) });
const lamp = (domain, n, hours, product) => pushedLamp(domain, n, hoursAgo(hours, (n - 40) / 1000), { product });
const run = (domain, hours, itemOf = item, size = 40) =>
  push(
    api.url,
    range(size).map((n) => lamp(domain, n, hours, itemOf(n))),
  );
const productsOf = (domain) => rest.all(`/products?domain=${domain}`);
const pricesOf = async (domain) => (await rest.all(`/prices?domain=${domain}`)).map(({ price }) => price);

/** As a worker would judge them. */
async function openAlerts(domain) {
  const { id } = await requireDomain(site.db, domain);
  for (const _ of range(2)) await judgeNextBatch(site.db, id, { settle: true });
  return [
    ...(await site.sql`select id::text, kind, field from alerts where domain_id = ${id} and resolved_at is null`),
  ];
}

test("a broken selector raises an alert at once, and a repair fills in the page's price and keeps the rest", async () => {
  const domain = "spider.example";
  const broken = (n) => ({ ...item(n), price: undefined });
  await run(domain, 0.03);
  expect(await openAlerts(domain)).toEqual([]);
  await run(domain, 0.02, broken);
  const alerts = await openAlerts(domain);
  expect(alerts).toMatchObject([{ kind: "fill-rate", field: "price" }]);

  const days = { from: hoursAgo(1).slice(0, 10), to: hoursAgo(0).slice(0, 10) };
  expect((await local.replay(domain, days)).fields).toMatchObject({
    price: { gained: 40, lost: 0, changed: 0 },
    name: { lost: 0, changed: 0 },
    "custom.energy_class": { lost: 0, same: 80 },
  });
  await site.succeed("repair", alerts[0].id);
  const products = await productsOf(domain);
  expect(products.map(({ product }) => product.price).sort()).toEqual(range(40).map(lampPrice).sort());
  expect(products.find(({ url }) => url.endsWith("/p/1"))).toMatchObject({
    product: { name: "Lamp no. 1", currency: "GBP", custom: { energy_class: "A" } },
    sources: { name: { strategy: "supplied" }, price: { strategy: "json-ld" } },
  });
  expect(await openAlerts(domain)).toEqual([]);
  expect((await rest.call(`/domains/${domain}`)).body).toMatchObject({ state: "supplied", queue: { depth: 0 } });

  await site.sql`update domains set settings = '{"drift": {"settleSeconds": 0}}' where name = ${domain}`;
  await run(domain, 0, broken);
  expect(await openAlerts(domain)).toMatchObject([{ kind: "fill-rate", field: "price" }]);
  await site.succeed("repair", alerts[0].id);
  expect((await productsOf(domain)).filter(({ product }) => product.price)).toHaveLength(40);
  await run(domain, 0, broken);
  expect(await openAlerts(domain)).toHaveLength(1);
  await run(domain, 0);
  expect(await openAlerts(domain)).toEqual([]);
});

test("a parser that finds nothing leaves the products as they were, adds none, and is repaired", async () => {
  const domain = "empty.example";
  await run(domain, 0.03);
  for (const hours of [0.02, 0.01]) await run(domain, hours, () => ({}), 41);
  const states = async () => (await productsOf(domain)).map(({ state, product }) => `${state} ${product.price}`).sort();
  const all = (state) => range(40).map((n) => `${state} ${lampPrice(n)}`);
  expect(await states()).toEqual(all("missing").sort());
  const alerts = await openAlerts(domain);
  expect(alerts).toMatchObject([{ kind: "fill-rate", field: "price" }]);

  await site.succeed("repair", alerts[0].id);
  expect(await states()).toEqual([...all("current"), `current ${lampPrice(40)}`].sort());
  expect(await openAlerts(domain)).toEqual([]);
});

test("a product that the parser keeps missing is not gone while its page shows it", async () => {
  const domain = "missed.example";
  await run(domain, 72, item, 12);
  const notice = (hours) => ({ ...lamp(domain, 1, hours, {}), body: "<h1>No longer sold</h1>" });
  for (const hours of [48, 24, 1]) {
    const rest = range(10).map((n) => lamp(domain, n + 2, hours, item(n + 2)));
    await push(api.url, [lamp(domain, 0, hours, {}), notice(hours), ...rest]);
  }
  const odd = (await productsOf(domain)).filter(({ state }) => state !== "current");
  expect(odd.map(({ state, stateReason }) => `${state} ${stateReason}`).sort()).toEqual([
    "gone no-product",
    "missing unparsed",
  ]);
});

test("a custom field that is left out raises an alert", async () => {
  await run("custom.example", 24);
  await run("custom.example", 0.01, (n) => ({ ...item(n), energy_class: undefined }));
  expect(await openAlerts("custom.example")).toMatchObject([{ kind: "fill-rate", field: "custom.energy_class" }]);
});

test("a sender that gives only a price has its fill rate shown", async () => {
  await run("bare.example", 1, (n) => ({ price: lampPrice(n) }), 3);
  await openAlerts("bare.example");
  const [{ fields }] = await summarizeFill(site.db, "bare.example");
  expect(fields.filter(({ pages }) => pages > 0)).toMatchObject([{ field: "price", filled: 3 }]);
});

test("a sender that reads fewer fields than our own crawl raises no alert", async () => {
  const domain = "both.example";
  await run(domain, 72, () => undefined);
  await site.sql`update domains set is_added = true where name = ${domain}`;
  for (const hours of [48, 24, 1]) await run(domain, hours, hours === 24 ? () => undefined : item);
  await openAlerts(domain);
  expect(await site.sql`select from alerts join domains on domains.id = domain_id where name = ${domain}`).toHaveLength(
    0,
  );
});

const SIZE = 8;
const isUsual = (price) => range(SIZE).some((n) => lampPrice(n) === price);

test.each([
  [
    "one page at a time, each twice",
    "twice.example",
    (n) => [
      [n, 25, tenfold],
      [n, 24, tenfold],
    ],
  ],
  [
    "after the pages that followed it",
    "late.example",
    (n) => [
      [n, 1, item],
      [n, 24, tenfold],
    ],
  ],
  [
    "out of order while it lasts",
    "swapped.example",
    (n) => [
      [n, 1, tenfold],
      [n, 24, tenfold],
    ],
  ],
])("a shop-wide glitch that comes %s publishes no price", async (_, domain, visitsOf) => {
  await run(domain, 72, item, SIZE);
  await run(domain, 48, item, SIZE);
  for (const [n, hours, itemOf] of range(SIZE).flatMap(visitsOf))
    await push(api.url, [lamp(domain, n, hours, itemOf(n))]);
  expect((await productsOf(domain)).filter(({ product }) => isUsual(product.price))).toHaveLength(SIZE);
  expect((await pricesOf(domain)).filter((price) => !isUsual(price))).toEqual([]);
});

test("nor does one in a history that is grouped by URL", async () => {
  const domain = "grouped.example";
  await run(domain, 24 * 13, item, 2);
  for (const n of range(SIZE))
    await push(
      api.url,
      range(12).map((day) => lamp(domain, n, 24 * (12 - day), (day < 9 ? item : tenfold)(n))),
    );
  expect((await pricesOf(domain)).filter((price) => !isUsual(price))).toEqual([]);
});

test("one product's real jump is published at the next run", async () => {
  const domain = "real.example";
  const states = [];
  for (const hours of [48, 24, 1]) {
    await run(domain, hours, (n) => (n === 3 && hours < 48 ? tenfold : item)(n), SIZE);
    const { state, product } = (await productsOf(domain)).find(({ url }) => url.endsWith("/3"));
    states.push(`${state} ${product.price}`);
  }
  expect(states).toEqual(["current 29.00", "held 29.00", "current 290.00"]);
});

test("pages that stop coming raise an alert by their own rhythm, which ends when they return", async () => {
  const hourly = range(60).map((hour) => lamp("hourly.example", 1, 5 + hour, item(1)));
  await push(api.url, [...hourly, ...[20, 44, 68].map((hours) => lamp("daily.example", 1, hours, item(1)))]);
  await site.sql`update supplies set rhythm = jsonb_set(rhythm, '{received}', ${site.sql.json([[Date.now() - 60_000, Date.now() - 60_000]])})`;
  async function silent() {
    await watchJob().run(local.services);
    return (
      await site.sql`select name from alerts join domains on domains.id = domain_id
      where kind = 'pages-stopped' and resolved_at is null`
    ).map(({ name }) => name);
  }
  expect(await silent()).toEqual(["hourly.example"]);
  await push(api.url, [lamp("hourly.example", 1, 0.01, item(1))]);
  expect(await silent()).toEqual([]);
});

test("a supplied product travels with its page through a WARC file, and the shop's password does not", async () => {
  const sent = (n, more) => pushedLamp("me:secret@warc.example", n, "2026-03-14T09:30:00Z", more);
  await push(api.url, [sent(1, { product: item(1) }), sent(2, { status: 301, location: sent(1).url })]);
  const file = `${site.dataDir}/out.warc.gz`;
  await site.succeed("export", "--domain", "warc.example", "--format", "warc", "--out", file);
  expect(String(gunzipSync(readFileSync(file)))).not.toContain("secret");
  const other = await createInstallation(onTestFinished);
  await importCaptures((await localServices(other, pool)).services, readWarc(file));
  expect(await other.sql`select product from products`).toMatchObject([
    { product: { name: "Lamp no. 1", custom: { energy_class: "A" } } },
  ]);
});
