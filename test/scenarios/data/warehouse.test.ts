import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { urlKey } from "@crawldeck/core/url/url-key";
import { startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import { sweepChanges } from "@crawldeck/db/changes/sweep";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { awaitWriters } from "@crawldeck/db/products/await-writers";
import { requireReplay } from "@crawldeck/db/replays/find";
import { publishRules } from "@crawldeck/db/rules/publish";
import { writeParquet } from "@crawldeck/pipeline/export/parquet";
import { OFFER_COLUMNS } from "@crawldeck/pipeline/export/parquet-columns";
import { saveSettings } from "@crawldeck/pipeline/publish/apply-url-rules";
import { decideProduct } from "@crawldeck/pipeline/publish/decide";
import { removeDomain } from "@crawldeck/pipeline/publish/remove-domain";
import { runBackfill } from "@crawldeck/pipeline/replay/run-backfill";
import { DuckDBDecimalValue, DuckDBInstance, DuckDBTimestampTZValue, JSDuckDBValueConverter } from "@duckdb/node-api";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { startLocalApi } from "../../support/local-api";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { push, pushedLamp } from "../../support/pushed";
import { jsonLines } from "../../support/run-cli";
import { productCapture, responseCapture } from "../../support/shop-history";
import { until } from "../../support/until";

const pool = createTestPool();
let site;
let api;
let local;
let duck;

beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
  api = await startLocalApi(site);
  duck = await (await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })).connect();
});
afterAll(() => Promise.all([pool.close(), api.close().then(site.close)]));

const download = (query) => fetch(`${api.url}/api/v1/export?${query}`);
const setRules = async (domain, rules) =>
  publishRules(site.db, (await ensureDomain(site.db, domain)).id, { fields: {}, ...rules }, { author: "test" });

/** Spells decimals and times as the JSON export does. */
function asInJson(value, type, convert) {
  if (value instanceof DuckDBDecimalValue) return String(value).replace(/0{1,2}$/, "");
  if (value instanceof DuckDBTimestampTZValue) return new Date(Number(value.micros / 1000n)).toISOString();
  return typeof value === "bigint" ? Number(value) : JSDuckDBValueConverter(value, type, convert);
}

async function readParquet(path, rest = "") {
  const result = await duck.runAndReadAll(`select * from read_parquet('${path}') ${rest}`);
  const types = result.columnNames().map((name, at) => [name, String(result.columnType(at))]);
  return { rows: result.convertRowObjects(asInJson), types: Object.fromEntries(types) };
}

const downloadParquet = async (query) =>
  readParquet(
    await site.file("got.parquet", Buffer.from(await (await download(`format=parquet&${query}`)).arrayBuffer())),
  );

/** A row of the JSON export, under the names of the columns, with no nulls. */
function flattened({ product, sources, ...row }) {
  const { rating, unitPrice, custom = {}, ...fields } = product ?? {};
  return filled({
    ...row,
    ...fields,
    ...{ rating: rating?.value, ratingBest: rating?.best, ratingCount: rating?.count },
    ...{ unitPrice: unitPrice?.amount, unitPriceUnit: unitPrice?.unit, sources: JSON.stringify(sources) },
    ...Object.fromEntries(Object.entries(custom).map(([name, value]) => [`custom.${name}`, value])),
  });
}
const filled = (row) => Object.fromEntries(Object.entries(row).filter(([, value]) => (value ?? null) !== null));

describe("Parquet", () => {
  const RICH = {
    name: 'Чайник "Ü" 🫖',
    gtin: "0012345678905",
    sku: "007",
    price: "999999999999.9999",
    currency: "EUR",
    images: ["https://sent.example/1.jpg", "https://sent.example/2.jpg"],
    categoryPath: ["Kitchen", "Kettles"],
    rating: { value: 4.5, best: 5, count: 12 },
    unitPrice: { amount: "0.0125", unit: "g" },
    variants: [{ sku: "S", price: "0.0001" }, { sku: "M" }, { sku: "L", price: "1.10", regularPrice: "2.20" }],
    custom: { watts: -2.5, cordless: false, colours: ["red", "a | b"] },
  };

  beforeAll(async () => {
    const sent = (n, day, product) => pushedLamp("sent.example", n, `2026-03-${day}T09:30:00.123Z`, { product });
    const captures = [sent(1, 11, RICH), sent(2, 11, { name: "Lamp", price: "5" }), sent(2, 12, { name: "Lamp" })];
    expect((await push(api.url, captures)).body).toMatchObject({ accepted: 3, warnings: [] });
    await local.take([
      productCapture("https://sent.example/3", "2026-03-11"),
      responseCapture("https://sent.example/3", "2026-03-12", 404),
    ]);
  });

  test.each(["", "history=true", "rows=offers", "rows=offers&history=true"])(
    "DuckDB reads the values of the JSON export: %s",
    async (query) => {
      const json = jsonLines(await (await download(query)).text());
      expect(json.map((row) => row.product?.price ?? row.price)).toContain(
        query.includes("offers") ? "0.0001" : RICH.price,
      );
      expect((await downloadParquet(query)).rows.map(filled)).toEqual(
        json.map(query.includes("offers") ? filled : flattened),
      );
    },
  );

  test("the command writes typed columns, and an empty export has them too", async () => {
    const path = join(site.dataDir, "products.parquet");
    await site.succeed("export", "--out", path);
    const { rows, types } = await readParquet(path);
    expect(rows).toHaveLength(3);
    expect(types).toMatchObject({
      observedAt: "TIMESTAMP WITH TIME ZONE",
      goneAt: "TIMESTAMP WITH TIME ZONE",
      price: "DECIMAL(18,4)",
      gtin: "VARCHAR",
      images: "VARCHAR[]",
      "custom.watts": "DOUBLE",
      "custom.cordless": "BOOLEAN",
      "custom.colours": "VARCHAR[]",
    });
    expect(await downloadParquet("brand=Nobody")).toEqual({ rows: [], types });
  });

  test("a name with several types gets a column that holds them all, until no value needs it", async () => {
    const take = (domain, day) =>
      local.take([productCapture(`https://${domain}/1`, `2026-03-${day}`, { html: "<b>42</b>" })]);
    const field = (type) => ({ type, css: "b" });
    await setRules("a.example", { custom: { size: field("number"), tags: field("list") } });
    await setRules("b.example", { custom: { size: field("text"), tags: field("number") } });
    await take("a.example", 11);
    await take("b.example", 11);
    const cells = async (query) =>
      (await downloadParquet(query)).rows.flatMap((row) =>
        row["custom.size"] ? [[row["custom.size"], row["custom.tags"]]] : [],
      );
    expect(await cells("")).toEqual(Array(2).fill(["42", ["42"]]));
    expect(await cells("domain=a.example")).toEqual([[42, ["42"]]]);

    await setRules("b.example", { custom: { size: field("number"), tags: field("number") } });
    expect(await cells("domain=b.example")).toEqual([["42", 42]]);
    await take("b.example", 12);
    expect(await cells("domain=b.example")).toEqual([[42, 42]]);
    expect(await cells("domain=b.example&history=true")).toEqual(Array(2).fill(["42", 42]));
  });

  test("a file of several row groups can be searched by its statistics", async () => {
    const offers = Array.from({ length: 900 }, (_, n) => ({ url: `${n}`, name: "é".repeat(20_000), price: `${n}.05` }));
    const pieces = [];
    for await (const piece of writeParquet(offers, OFFER_COLUMNS)) pieces.push(piece);
    expect(pieces.length).toBeGreaterThan(2);
    const { rows } = await readParquet(
      await site.file("groups.parquet", Buffer.concat(pieces)),
      "where price >= 700.05",
    );
    expect(rows.map(filled)).toEqual(offers.slice(700));
  });

  test.each(["SIGINT", "SIGTERM"])(
    "an export that %s ends keeps the earlier file, and gives no next time",
    async (signal) => {
      const path = await site.file("kept.parquet", "yesterday's");
      const drafts = async () => (await readdir(site.dataDir)).filter((name) => name.endsWith(".part"));
      await site.sql.begin(async (tx) => {
        await tx`lock observation_contents`;
        const running = site.spawn(["export", "--history", "--since", "1970-01-01", "--out", path]);
        const waiting = () =>
          tx`select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
        await until("it has begun to read", async () => (await waiting()).length > 0);
        expect(await drafts()).toHaveLength(1);
        const { status, stderr } = await running.stop(signal);
        expect([status === 0, stderr]).toEqual([false, ""]);
      });
      expect([await readFile(path, "utf8"), await drafts()]).toEqual(["yesterday's", []]);
    },
  );

  test("a value that does not fit is named and never rounded, and the earlier file stays", async () => {
    const path = await site.file("kept.parquet", "yesterday's");
    await site.sql`update products set product = product || '{"price": "1.23456"}' where url = 'https://a.example/1'`;
    expect(await site.run("export", "--format", "parquet", "--out", path)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('price of https://a.example/1, "1.23456", does not fit'),
    });
    expect(await readFile(path, "utf8")).toBe("yesterday's");
    await expect(downloadParquet("")).rejects.toThrow();
    await removeDomain(site.db, (await ensureDomain(site.db, "a.example")).id);
  });
});

describe("since", () => {
  const urlOf = (n) => `https://shop.example/${n}`;
  const lamp = (n, day, options) => productCapture(urlOf(n), `2026-03-${day}`, options);
  const cursors = {};
  let domain;

  /** What a daily job gets, as "page day price state". */
  async function increment(query = "") {
    const response = await download(`${query}&since=${cursors[query] ?? "2100-01-01"}`);
    cursors[query] = response.headers.get("crawldeck-next-since");
    return jsonLines(await response.text())
      .map(({ url, observedAt, product, price = product?.price, state = "" }) =>
        `${url.split("/").pop()} ${observedAt.slice(8, 10)} ${price ?? null} ${state}`.trim(),
      )
      .sort();
  }
  const both = async () => [await increment(), await increment("history=true")];

  beforeAll(async () => {
    domain = await ensureDomain(site.db, "shop.example");
    await local.take([1, 2, 3, 4, 5].map((n) => lamp(n, 11)));
    await both();
  });

  test("rows count from when they were written, however old their captures are", async () => {
    expect(await both()).toEqual([[], []]);
    await local.take([lamp(1, 13), lamp(2, 10)]);
    expect(await both()).toEqual([["1 13 10.00 current"], ["1 13 10.00", "2 10 10.00"]]);
    await local.take([productCapture("https://now.example/9", Date.now())]);
    expect(await both()).toEqual(Array(2).fill([expect.stringMatching(/^9 /)]));
  });

  test("a hold, its release and a delisting are changes of state", async () => {
    await local.take([lamp(3, 14, { price: "100.00" }), responseCapture(urlOf(4), "2026-03-14", 404)]);
    expect(await both()).toEqual([["3 11 10.00 held", "4 11 10.00 gone"], ["3 14 100.00"]]);
    await decideProduct(site.db, domain, { key: urlKey(urlOf(3)) }, "release");
    expect(await both()).toEqual([["3 14 100.00 current"], []]);
  });

  async function carryOut(begin, { id }) {
    await begin(site.db, await requireReplay(site.db, id), { author: "test" });
    await runBackfill(site.db, (await requireReplay(site.db, id)).backfill.id, NEVER);
    return both();
  }

  test("a backfill and its undo bring old rows again", async () => {
    const broken = (n) => lamp(n, 15, { price: null, html: '<p data-z="7">' });
    await local.take([broken(1), lamp(1, 16), broken(2)]);
    await both();
    await setRules("shop.example", { fields: { price: { css: "p", attribute: "data-z" } } });
    const replay = await local.replay("shop.example", { from: "2026-03-15", to: "2026-03-15" });
    expect(await carryOut(startBackfill, replay)).toEqual([["2 15 7.00 current"], ["1 15 7.00", "2 15 7.00"]]);
    expect(await carryOut(startUndo, replay)).toEqual([["2 15 null current"], ["1 15 null", "2 15 null"]]);
  });

  test("a page that becomes a product brings its earlier visits, and an undo takes its price back", async () => {
    const terms = (day, html) => responseCapture(urlOf("terms"), `2026-03-${day}`, 200, `<html><h1>Terms</h1>${html}`);
    await setRules("shop.example", {});
    await local.take([terms(18, ""), terms(19, '<p data-z="30">')]);
    expect(await both()).toEqual([[], []]);
    await setRules("shop.example", { fields: { price: { css: "p", attribute: "data-z" } } });
    const replay = await local.replay("shop.example", { from: "2026-03-19", to: "2026-03-19" });
    expect(await carryOut(startBackfill, replay)).toEqual([
      ["terms 19 30.00 current"],
      ["terms 18 null", "terms 19 30.00"],
    ]);
    await increment("q=terms");
    expect(await carryOut(startUndo, replay)).toEqual([["terms 19 null removed"], ["terms 18 null", "terms 19 null"]]);
    expect(await increment("q=terms")).toEqual(["terms 19 null removed"]);
    expect(await both()).toEqual([[], []]);
  });

  test.each([
    ["products", "", "5 11 10.00 current"],
    ["observation_log", "history=true", "5 11 10.00"],
  ])("a row of %s that commits after an export has begun is in it, or else in the next", async (table, query, row) => {
    const write = (tx) => tx`update ${tx(table)} set written_at = default where url_key = ${urlKey(urlOf(5))}`;
    let begun;
    await site.sql.begin(async (tx) => {
      await write(tx);
      begun = increment(query);
      await expect(awaitWriters(site.db, 200)).rejects.toThrow(/process \d+, is still writing/);
    });
    expect(await begun).toEqual([row]);

    await site.sql.begin(async (tx) => {
      expect(await increment(query)).toEqual([]);
      await write(tx);
    });
    expect(await increment(query)).toEqual([row]);
  });

  test("a merged URL and a removed domain are told as removed, in every format", async () => {
    await local.take([lamp("6?ref=a", 17)]);
    await increment();
    await saveSettings(site.db, domain.id, { urlRules: { dropParams: ["ref"] } });
    const since = cursors[""];
    expect(await increment()).toEqual(["6 17 10.00 current", "6?ref=a 17 null removed"]);
    expect((await downloadParquet(`rows=offers&since=${since}`)).rows.map(({ state }) => state)).toEqual([
      "current",
      "removed",
    ]);
    expect(await (await download(`since=${since}&domain=now.example`)).text()).toBe("");

    const { stdout, stderr } = await site.run("export", "--format", "csv", "--since", since);
    expect(stdout.trim().split("\r\n").slice(1)).toEqual([
      expect.stringContaining(",current,"),
      expect.stringContaining(",removed,"),
    ]);
    cursors[""] = /--since (\S+)/.exec(stderr)[1];

    const leaving = await ensureDomain(site.db, "now.example");
    for (const { id } of [domain, leaving]) await saveSettings(site.db, id, { tags: ["lamps"] });
    await increment("tag=lamps");
    await removeDomain(site.db, leaving.id);
    for (const query of ["", "tag=lamps"]) {
      expect(await increment(query)).toEqual([expect.stringMatching(/^9 .* removed$/)]);
      expect(await increment(query)).toEqual([]);
    }
  });

  test("a time whose changes are no longer all kept is refused, and a first load is not", async () => {
    const statusSince = async (time) => (await download(`since=${time}`)).status;
    const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
    await site.sql`update product_changes set published_at = now() - interval '40 days'`;
    expect(await statusSince(daysAgo(41))).toBe(200);
    await sweepChanges(site.db, NEVER);
    expect(await Promise.all([daysAgo(41), daysAgo(39), "1970-01-01"].map(statusSince))).toEqual([400, 200, 200]);
    expect(await site.run("export", "--history", "--since", daysAgo(41))).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("Load everything anew, since 1970-01-01"),
    });
  });

  test("a time with no zone is refused", async () => {
    const response = await download("since=2026-03-14T09:30:00");
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining("needs a time zone")]);
  });
});
