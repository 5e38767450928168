import { restoreBackup } from "@crawldeck/cli/backup/restore-backup";
import { writeBackup } from "@crawldeck/cli/backup/write-backup";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { urlKey } from "@crawldeck/core/url/url-key";
import { startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import { migrate } from "@crawldeck/db/migrate";
import { requireReplay } from "@crawldeck/db/replays/find";
import { runBackfill } from "@crawldeck/pipeline/replay/run-backfill";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { startLocalApi } from "../../support/local-api";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { range, redirectTo } from "../../support/plain-shop";
import { addReleasedDay, migrateAsReleased } from "../../support/released-schema";
import { openRest } from "../../support/rest-client";
import { jsonLines } from "../../support/run-cli";
import { productCapture } from "../../support/shop-history";
import { GTINS, sizedCapture, sizedPage } from "../../support/sized-product";
import { watchShop } from "../../support/watched-shop";

const pool = createTestPool();
const TEE = "https://shop.example/tee";
const IN_STOCK = { S: "25.00", M: "34.00" };
const S_SOLD_OUT = { S: "25.00 out", M: "34.00" };
let site;
let api;
let local;
let rest;

beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
  api = await startLocalApi(site);
  rest = await openRest(api.url);
  await local.take([sizedCapture(TEE, 11, IN_STOCK), productCapture("https://shop.example/7", "2026-03-11")]);
  await local.take([sizedCapture(TEE, 12, IN_STOCK)]);
  await local.take([sizedCapture(TEE, 13, S_SOLD_OUT)]);
  await local.take([sizedCapture(TEE, 14, { M: "30.00", S: "25.00 out" })]);
  await local.take([
    sizedCapture("https://other.example/t", 14, { S: "23.00" }, { code: "X", gtins: { S: `0${GTINS.S}` } }),
  ]);
});
afterAll(() => Promise.all([pool.close(), api.close().then(site.close)]));

const told = ({ sku, from, to, price, availability }) =>
  `${sku} ${from.slice(8, 10)}-${to.slice(8, 10)} ${price}${availability === "out_of_stock" ? " out" : ""}`;
const runsOf = async (url, client = rest, more = "") =>
  (await client.all(`/prices?url=${url}&limit=1${more}`)).map(told);

test("when size S sells out and the page shows M, 36% dearer, no price has changed", async () => {
  expect(await runsOf(TEE)).toEqual([
    "TEE-M 11-13 34.00",
    "TEE-S 11-12 25.00",
    "TEE-S 13-14 25.00 out",
    "TEE-M 14-14 30.00",
  ]);
  expect(await runsOf(TEE, rest, "&since=2026-03-14T00:00:00Z")).toEqual([
    "TEE-S 13-14 25.00 out",
    "TEE-M 14-14 30.00",
  ]);
  expect(await runsOf("https://shop.example/7")).toEqual(["7 11-11 10.00"]);

  const [switched, reduced] = (await rest.call("/changes")).body.data.filter(({ type }) => type === "updated");
  expect([switched.previous.product.price, switched.observation.product.price]).toEqual(["25.00", "34.00"]);
  expect(switched.changedFields).toContain("shownVariant");
  expect(switched.changedFields).not.toContain("price");
  expect(reduced.changedFields).toEqual(["price", "variants"]);
});

test("offers are listed page by page, and found by SKU and by a GTIN of any length", async () => {
  const skus = async (query) => (await rest.all(`/offers?limit=1&${query}`)).map(({ sku }) => sku).sort();
  expect(await skus("")).toEqual(["7", "TEE-M", "TEE-S", "X-S"]);
  expect(await skus(`url=${TEE}`)).toEqual(["TEE-M", "TEE-S"]);
  expect(await skus("sku=TEE-S")).toEqual(["TEE-S"]);
  expect(await skus("sku=TEE")).toEqual([]);
  expect(await skus(`sku=X-S&gtin=${GTINS.M}`)).toEqual([]);
  expect(await skus(`domain=other.example&gtin=${GTINS.S}`)).toEqual(["X-S"]);
  const found = async (q) => (await rest.all(`/products?q=${q}`)).map(({ domain }) => domain).sort();
  for (const gtin of [GTINS.S, `0${GTINS.S}`, `00${GTINS.S}`]) {
    expect(await skus(`gtin=${gtin}`)).toEqual(["TEE-S", "X-S"]);
    expect(await found(gtin)).toEqual(["other.example", "shop.example"]);
  }
  expect(await found("tee-s")).toEqual(["shop.example"]);
  expect(await rest.call("/offers?gtin=4.0E12")).toMatchObject({ status: 400, body: { error: /8 to 14 digits/ } });
});

test("the command and the download write one row for each variant", async () => {
  const rows = jsonLines(await site.succeed("export", "--rows", "offers", "--domain", "shop.example"));
  expect(rows).toEqual(await rest.all("/offers?domain=shop.example"));
  const download = async (query) => (await fetch(`${api.url}/api/v1/export?rows=offers&${query}`)).text();
  expect((await download("format=excel-semicolon&q=TEE-S")).split("\r\n")).toEqual([
    "url;domain;observedAt;state;sku;gtin;name;price;regularPrice;currency;availability",
    `${TEE};shop.example;2026-03-14T00:00:00.000Z;current;"TEE-M\t";"${GTINS.M}\t";M;"30,00";;EUR;in_stock`,
    `${TEE};shop.example;2026-03-14T00:00:00.000Z;current;"TEE-S\t";"${GTINS.S}\t";S;"25,00";;EUR;out_of_stock`,
    "",
  ]);
  expect(jsonLines(await download("history=true&domain=shop.example"))).toHaveLength(9);
});

test("a restored backup has each variant's history, and finds its codes", async () => {
  const copy = await createInstallation(onTestFinished, { template: "template0" });
  const file = await site.file("backup.tar.gz", "");
  await writeBackup(site, site.dataDir, file);
  await restoreBackup(file, copy, NEVER);
  const opened = await startLocalApi(copy);
  onTestFinished(opened.close);
  const client = await openRest(opened.url);
  expect(await runsOf(TEE, client)).toEqual(await runsOf(TEE));
  expect(await client.all(`/offers?gtin=${GTINS.S}`)).toHaveLength(2);
});

test("a backfill corrects a variant that is not shown, its undo takes that back, and older days outlive both", async () => {
  const url = "https://repaired.example/tee";
  await local.take([11, 12, 13].map((day) => sizedCapture(url, day, IN_STOCK, { code: "R", gtins: {} })));
  // As if an older extractor had misread M on every day, and retention had since removed the first.
  const misread = (column) => site.sql`replace(${site.sql(column)}::text, '"34.00"', '"43.00"')::jsonb`;
  const renamed = site.sql`digest = md5(digest::text)::uuid where url_key = ${urlKey(url)}`;
  await site.sql`update observation_contents set product = ${misread("product")}, ${renamed}`;
  await site.sql`update observation_log set ${renamed}`;
  await site.sql`update products set product = ${misread("product")} where url = ${url}`;
  await site.sql`update price_runs set variants = ${misread("variants")} where url_key = ${urlKey(url)}`;
  await site.sql`delete from observation_log where url_key = ${urlKey(url)} and observed_at < '2026-03-12Z'`;

  const { id } = await local.replay("repaired.example", { from: "2026-03-12", to: "2026-03-13" });
  async function carryOut(begin) {
    await begin(site.db, await requireReplay(site.db, id), { author: "test" });
    await runBackfill(site.db, (await requireReplay(site.db, id)).backfill.id, NEVER);
    return runsOf(url);
  }
  expect(await carryOut(startBackfill)).toEqual(["R-M 11-11 43.00", "R-S 11-13 25.00", "R-M 12-13 34.00"]);
  expect(await carryOut(startUndo)).toEqual(["R-M 11-13 43.00", "R-S 11-13 25.00"]);
});

test("a visit that finds 300 variants unchanged adds no run and no entry to an index", async () => {
  const url = "https://large.example/tee";
  const sizes = Object.fromEntries(range(0, 300).map((n) => [`size-${n * 7919}`, `${20 + n}.00`]));
  await local.take([sizedCapture(url, 11, sizes)]);
  const pending = () => site.sql`select gin_clean_pending_list('products_search_index')::int as search,
    gin_clean_pending_list('products_codes_index')::int as codes`;
  expect((await pending())[0].search).toBeGreaterThan(0);
  await local.take([sizedCapture(url, 12, sizes)]);
  await local.take([sizedCapture(url, 13, sizes)]);
  expect(await site.sql`select from price_runs where url_key = ${urlKey(url)}`).toHaveLength(1);
  await local.take([sizedCapture(url, 14, { ...sizes, "size-0": "20.00 out" })]);
  expect(await pending()).toEqual([{ search: 0, codes: 0 }]);
});

test("a crawl holds nothing when a whole shop's pages switch to one far dearer size, and a move keeps each size's history", async () => {
  const watched = await watchShop(onTestFinished, "crawl", 1);
  const show = (stock) => (_, n) =>
    n > 0 ? sizedPage({ S: `${10 + n}.00${stock}`, XL: "900.00" }, { code: `T${n}`, gtins: {} }) : undefined;
  const paths = (folder) => range(1, 21).map((n) => `/${folder}/${n}`);
  await watched.pass(show(""), paths("p"));
  expect((await watched.pass(show(" out"), paths("p"))).requests).toBe(21);
  expect(
    (await watched.products()).flatMap(({ state, product }) => (product.variants[0] ? state + product.price : [])),
  ).toEqual(Array(20).fill("current900.00"));
  await watched.pass(
    (path, n) => (n > 0 && path.startsWith("/p/") ? redirectTo(`/t/${n}`) : show(" out")(path, n)),
    paths("t"),
  );
  expect(await watched.alerts()).toEqual([]);
  const runs = await watched.site.sql`
    select variants->0->>6 as stock from price_runs where url_key = ${urlKey(`${watched.shop.url}/t/3`)} order by from_at`;
  expect(runs.map(({ stock }) => stock)).toEqual(["in_stock", "out_of_stock", "out_of_stock"]);
});

test("a break in the prices of sizes that are not shown is held, and never enters their history", async () => {
  const urls = range(0, 20).map((n) => `https://cents.example/${n}`);
  const take = (day, factor) =>
    local.take(
      urls.map((url, n) =>
        sizedCapture(url, day, { S: "25.00", M: `${(30 + n) * factor}.00` }, { code: `C${n}`, gtins: {} }),
      ),
    );
  await take(11, 1);
  await take(12, 100);
  expect(await rest.all("/offers?sku=C4-M")).toMatchObject([{ state: "held", price: "34.00" }]);
  const { standing } = await api.client().products.get.query({ url: urls[4] });
  expect(standing.held).toMatchObject({ variant: "M", was: { price: "34.00" }, now: { price: "3400.00" } });
  await take(13, 1);
  expect(await runsOf(urls[4])).toEqual(["C4-M 11-13 34.00", "C4-S 11-13 25.00"]);
});

test("what 0.1.0 stored gains its offers, and the history of each variant from the visits that are kept", async () => {
  const old = await createInstallation(onTestFinished, { template: "template0" });
  await migrateAsReleased(old);
  const [{ id }] = await old.sql`insert into domains (name, settings) values ('shop.example', '{}') returning id`;
  const at = (day) => `2026-03-${day}T00:00:00Z`;
  for (const day of [12, 13, 14, 15]) await addReleasedDay(old, `2026-03-${day}`);
  const offer = (size, price, availability = "in_stock") => ({
    name: size,
    sku: `TEE-${size}`,
    gtin: GTINS[size],
    price,
    currency: "EUR",
    availability,
  });
  const tee = (shown, ...variants) => ({ ...variants[shown], name: "Pocket tee", variants });
  const [s, m, soldOut] = [offer("S", "25.00"), offer("M", "34.00"), offer("S", "25.00", "out_of_stock")];
  async function store(url, visits, runs) {
    const page = { domain_id: id, url_key: urlKey(url) };
    for (const [place, [day, product]] of visits.entries()) {
      const values = old.sql`${id}, ${urlKey(url)}, ${url}, ${at(day)}, ${JSON.stringify(product)}::text::jsonb, '{}', 1`;
      const columns = old.sql`domain_id, url_key, url, observed_at, product, sources, extractor_version`;
      await old.sql`insert into observations (${columns}, rejected, filled_mask) values (${values}, '[]', 0)`;
      if (place === visits.length - 1) await old.sql`insert into products (${columns}) values (${values})`;
    }
    for (const [from, to, price] of runs) {
      const run = { ...page, from_at: at(from), to_at: at(to), price, currency: "EUR", availability: "in_stock" };
      await old.sql`insert into price_runs ${old.sql(run)}`;
    }
  }
  await store(
    TEE,
    [
      [12, tee(0, s, m)],
      [13, tee(0, s, offer("M", "32.00"))],
      [14, tee(0, s, m)],
      [15, tee(1, soldOut, m)],
    ],
    [
      ["01", "05", "20.00"],
      ["06", 14, "25.00"],
      [15, 15, "34.00"],
    ],
  );
  await store(
    "https://shop.example/l",
    [[15, { ...offer("L", "9.00"), variants: [] }]],
    [
      ["01", "05", "8.00"],
      ["06", 15, "9.00"],
    ],
  );

  await migrate(old.databaseUrl, SHIPPED.migrations);
  const opened = await startLocalApi(old);
  onTestFinished(opened.close);
  const client = await openRest(opened.url);
  expect(await runsOf("https://shop.example/l", client)).toEqual(["TEE-L 01-05 8.00", "TEE-L 06-15 9.00"]);
  expect(await client.all(`/offers?gtin=00${GTINS.S}`)).toMatchObject([{ ...soldOut, regularPrice: null }]);
  expect(await client.all("/products?q=tee-s")).toHaveLength(1);
  await (await localServices(old, pool)).take([sizedCapture(TEE, 16, S_SOLD_OUT)]);
  expect(await runsOf(TEE, client)).toEqual([
    "null 01-05 20.00",
    "null 06-11 25.00",
    "TEE-M 12-12 34.00",
    "TEE-S 12-14 25.00",
    "TEE-M 13-13 32.00",
    "TEE-M 14-16 34.00",
    "TEE-S 15-16 25.00 out",
  ]);
});
