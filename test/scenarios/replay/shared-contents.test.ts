import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { urlKey } from "@crawldeck/core/url/url-key";
import { findDomain } from "@crawldeck/db/domains/find";
import { deleteDomain } from "@crawldeck/db/domains/remove";
import { sweepContents } from "@crawldeck/db/history/contents";
import { listEvents } from "@crawldeck/db/history/list-events";
import { recordVisits } from "@crawldeck/db/history/record";
import { migrate } from "@crawldeck/db/migrate";
import { ensurePartitions } from "@crawldeck/db/partitions/ensure";
import { lockCatalogue } from "@crawldeck/db/products/save";
import { addDays, dayOf, startOfDay } from "@crawldeck/model/day";
import { pageEventSchema } from "@crawldeck/model/page-event";
import { applyRetention } from "@crawldeck/pipeline/retention/apply-retention";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { addReleasedDay, migrateAsReleased } from "../../support/released-schema";
import { productCapture } from "../../support/shop-history";
import { until } from "../../support/until";

const pool = createTestPool();
afterAll(() => pool.close());
const ago = (days) => addDays(dayOf(Date.now()), -days);
const url = "https://a.example/lamp";
const key = urlKey(url);
const product = { name: "Lämp", price: "10.00", variants: [] };
const observed = { product, sources: { name: {}, price: {} }, rejected: [], extractorVersion: 2, rulesVersion: 7 };

const VALUES = {
  fetched: { status: 200, bytes: 90_000, latencyMs: 31.5 },
  imported: { status: 203, bytes: 12 },
  failed: { cause: "timeout", message: 'No "answer"', retryAt: null },
  rendered: { durationMs: 800, data: 2, refused: ["https://b.example/x"] },
  archived: { sha256: "ab".repeat(32), isReused: true },
  parsed: { where: "inline", encoding: "utf-8", links: 3, durationMs: 9 },
  extracted: { isProduct: true, filled: ["name", "price"], extractorVersion: 2, rulesVersion: 7 },
  requested: { requests: [{ name: "offer", outcome: "200" }] },
  listed: { feed: "https://a.example/feed" },
  unlisted: { feed: "https://a.example/old" },
  redirected: { to: "https://a.example/" },
  gone: { status: 410 },
  skipped: { reason: "robots.txt" },
};
const eventsAt = (at, values) =>
  Object.entries(values).map(([type, rest], n) => ({
    type,
    at: new Date(at.getTime() + 1001 * n - 5).toISOString(),
    ...rest,
  }));

test("an upgrade keeps every observation and event, and stores equal contents once", async () => {
  const site = await createInstallation(onTestFinished, { template: "template0" });
  await migrateAsReleased(site, 21);
  const { sql } = site;
  const json = (value) => sql`${value && JSON.stringify(value)}::text::jsonb`;
  await sql`insert into domains (name) values ('a.example')`;
  const days = [3, 2, 1].map(ago);
  for (const day of days) {
    await addReleasedDay(site, day);
    const at = startOfDay(day);
    await sql`insert into captures values (1, ${key}, ${at}, ${url}, 'page', 200, false, null, 1, ${VALUES.archived.sha256}, 's', 0, 1)`;
    await sql`insert into visits values (1, ${key}, ${at}, ${json(eventsAt(at, VALUES))})`;
    await sql`insert into observations values
      (1, ${key}, ${at}, 0, ${day === days[0]}, null, ${url}, ${json(product)}, ${json(observed.sources)}, null, 2, 7)`;
  }
  await sql`insert into observations values
    (1, ${key}, ${startOfDay(days[0])}, 1, false, 4, ${url}, null, '{}', '[{"field": "price"}]', 3, null)`;
  const history = () =>
    sql`select to_jsonb(each) - 'written_at' as row from observations as each order by observed_at, revision`.values();
  const before = [...(await history())];

  await migrate(site.databaseUrl, SHIPPED.migrations);
  expect([...(await history())]).toEqual(before);

  // A new visit is stored as the migrated ones are, with every kind of event that there is today.
  const [at, values] = [new Date(), { ...VALUES, unchanged: {} }];
  expect(Object.keys(values).sort()).toEqual(pageEventSchema.options.map(({ shape }) => shape.type.value).sort());
  const body = { location: { segment: "s", offset: 0, length: 1 }, sha256: VALUES.archived.sha256, contentType: null };
  const capture = { kind: "page", status: 200, bytes: 1, isImported: false, body };
  await ensurePartitions(site.db, [at]);
  await recordVisits(site.db, 1, [{ url, key, at, observed, capture, events: eventsAt(at, values) }]);
  expect(await listEvents(site.db, 1, key)).toEqual([
    ...days.flatMap((day) => eventsAt(startOfDay(day), VALUES)),
    ...eventsAt(at, values),
  ]);
  expect(await sql`select from observation_contents`).toHaveLength(2);
});

test("a content goes with the last day that has it, or with its domain", async () => {
  const site = await createInstallation(onTestFinished);
  const local = await localServices(site, pool);
  const prices = { 50: "5", 49: "6", 45: "7", 40: "5", 2: "6", 1: "8" };
  for (const days of [50, 49, 45, 40, 2, 1])
    await local.take([productCapture(url, ago(days), { price: prices[days] })]);
  await site.sql`delete from unjudged_spans`;
  const pricesIn = async (table) =>
    (await site.sql`select product->>'price' as price from ${site.sql(table)} order by 1`).map(({ price }) => price);
  const pruneAllBut = async (day) => {
    await site.sql`update imported_days set imported_at = now() - interval '60 days' where day <> ${day}`;
    await applyRetention(local.services, NEVER);
  };
  expect(await pricesIn("observation_contents")).toEqual(["5.00", "6.00", "7.00", "8.00"]);

  await pruneAllBut(ago(40));
  expect(await pricesIn("observations")).toEqual(["5.00", "6.00", "8.00"]);
  expect(await pricesIn("observation_contents")).toEqual(["5.00", "6.00", "8.00"]);
  await pruneAllBut(ago(0));
  expect(await pricesIn("observations")).toEqual(["6.00", "8.00"]);
  expect(await pricesIn("observation_contents")).toEqual(["6.00", "8.00"]);

  await deleteDomain(site.db, (await findDomain(site.db, "a.example")).id);
  expect(await pricesIn("observation_contents")).toEqual([]);
});

test("a sweep spares a content that an unfinished commit has come back to", async () => {
  const { db, sql } = await createInstallation(onTestFinished);
  const [{ id }] = await sql`insert into domains (name) values ('a.example') returning id`;
  const [old, now] = [startOfDay(ago(50)), new Date()];
  const record = (tx, at) => recordVisits(tx, id, [{ url, key, at, observed, events: [] }]);
  await ensurePartitions(db, [old, now]);
  await record(db, old);
  await sql`delete from observation_log`;

  let sweep;
  await db.transaction(async (tx) => {
    await record(tx, now);
    sweep = sweepContents(db, ago(30), NEVER);
    const waiting = () =>
      sql`select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
    await until("the sweep waits", async () => (await waiting()).length > 0);
  });
  await sweep;
  expect(await sql`select product from observations`).toEqual([{ product }]);
});

test("a crawl and an import that store the same content take turns", async () => {
  const { db, sql } = await createInstallation(onTestFinished);
  const [{ id }] = await sql`insert into domains (name) values ('a.example') returning id`;
  const [old, now] = [startOfDay(ago(1)), new Date()];
  const record = (tx, at) => recordVisits(tx, id, [{ url, key, at, observed, events: [] }]);
  await ensurePartitions(db, [old, now]);

  let crawl;
  await db.transaction(async (tx) => {
    await lockCatalogue(tx, id);
    crawl = db.transaction(async (other) => {
      await record(other, now);
      await lockCatalogue(other, id);
    });
    const waiting = () =>
      sql`select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
    await until("the crawl waits", async () => (await waiting()).length > 0);
    await record(tx, old);
  });
  await crawl;
  expect(await sql`select product from observations`).toEqual([{ product }, { product }]);
});
