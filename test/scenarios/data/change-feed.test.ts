import { startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import { sweepChanges } from "@crawldeck/db/changes/sweep";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { requireReplay } from "@crawldeck/db/replays/find";
import { publishRules } from "@crawldeck/db/rules/publish";
import { publish } from "@crawldeck/pipeline/publish/publish";
import { removeDomain } from "@crawldeck/pipeline/publish/remove-domain";
import { runBackfill } from "@crawldeck/pipeline/replay/run-backfill";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { startLocalApi } from "../../support/local-api";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { openRest } from "../../support/rest-client";
import { productCapture, responseCapture } from "../../support/shop-history";

const pool = createTestPool();
const lamp = (n, day, options) => productCapture(`https://shop.example/${n}`, `2026-03-${day}`, options);
let site;
let api;
let local;
let rest;
let cursor;

beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
  api = await startLocalApi(site);
  rest = await openRest(api.url);
  cursor = (await rest.call("/changes?from=now")).body.nextCursor;
});
afterAll(() => Promise.all([pool.close(), api.close().then(site.close)]));

/** What is new since the last call, as "type page: the capture's price / the current price". */
async function news(limit = 2) {
  const { body } = await rest.call(`/changes?limit=${limit}&cursor=${cursor}`);
  cursor = body.nextCursor;
  const priceIn = (seen) => (seen ? seen.product?.price : "none");
  const told = body.data.map(
    ({ type, url, observation, current }) =>
      `${type} ${url.split("/").pop()}: ${priceIn(observation)} / ${priceIn(current)}`,
  );
  return body.hasMore ? [...told, ...(await news(limit))] : told;
}

/** As `publish` tells of a change, in a transaction that the test controls. */
const tell = (sql, n) => sql`
  insert into pending_changes (type, domain_id, url_key, url, observed_at)
  select 'updated', domain_id, url_key, url, observed_at from products where url = ${`https://shop.example/${n}`}`;

test("new, changed and gone products are told, and a visit that changes nothing is not", async () => {
  await local.take([1, 2, 3].map((n) => lamp(n, 11)));
  expect((await news()).sort()).toEqual([1, 2, 3].map((n) => `added ${n}: 10.00 / 10.00`));
  await local.take([
    lamp(1, 12),
    lamp(2, 12, { price: "9.00" }),
    responseCapture("https://shop.example/3", "2026-03-12", 404),
  ]);
  expect(await news()).toEqual(["updated 2: 9.00 / 9.00", "gone 3: 10.00 / 10.00"]);
  expect(await news()).toEqual([]);
});

test("a backfill is told even where it leaves the current product alone, and so is its undo", async () => {
  const broken = (n) => lamp(n, 13, { price: null, html: '<p data-z="7">' });
  await local.take([broken(1), lamp(1, 14), broken(2)]);
  await news();
  const { id: domainId } = await ensureDomain(site.db, "shop.example");
  await publishRules(site.db, domainId, { fields: { price: { css: "p", attribute: "data-z" } } }, { author: "test" });
  const { id } = await local.replay("shop.example", { from: "2026-03-13", to: "2026-03-13" });
  async function carryOut(begin) {
    await begin(site.db, await requireReplay(site.db, id), { author: "test" });
    await runBackfill(site.db, (await requireReplay(site.db, id)).backfill.id, NEVER);
    return (await news()).sort();
  }
  expect(await carryOut(startBackfill)).toEqual([
    "corrected 1: 7.00 / 10.00",
    "corrected 2: 7.00 / 7.00",
    "updated 2: 7.00 / 7.00",
  ]);
  expect(await carryOut(startUndo)).toEqual([
    "reverted 1: null / 10.00",
    "reverted 2: null / null",
    "updated 2: null / null",
  ]);
});

test("a change that commits after a later one is not skipped, and holds nothing back meanwhile", async () => {
  await site.sql.begin(async (open) => {
    await tell(open, 1);
    await tell(site.sql, 2);
    expect(await news()).toEqual([expect.stringMatching(/^updated 2/)]);
  });
  expect(await news()).toEqual([expect.stringMatching(/^updated 1/)]);

  const rolledBack = site.sql.begin((open) => tell(open, 1).then(() => Promise.reject(new Error("no"))));
  await expect(rolledBack).rejects.toThrow("no");
  expect(await news()).toEqual([]);
});

test("under racing writers and readers, a follower gets each change once", async () => {
  let isWriting = true;
  const writing = Promise.all(
    [1, 2].map(async (n) => {
      for (let round = 0; round < 30; round++) await site.sql.begin((tx) => tell(tx, n));
    }),
  ).finally(() => {
    isWriting = false;
  });
  const told = [];
  while (isWriting) told.push(...(await Promise.all([news(7), rest.call("/changes?from=now")]))[0]);
  await writing;
  told.push(...(await news(100)));
  expect([1, 2].map((n) => told.filter((line) => line.startsWith(`updated ${n}`)).length)).toEqual([30, 30]);
});

test("a domain's follower gets only its changes, and its cursor passes all others", async () => {
  const tellOthers = (count) => site.sql`
    insert into product_changes (position, type, domain_id, url_key, url, observed_at)
    select (select max(position) from product_changes) + n, 'added', 0, gen_random_uuid(), 'https://shop.example.org/' || n, now()
    from generate_series(1, ${count}::int) n`;
  const follow = async (from) => (await rest.call(`/changes?domain=SHOP.example&limit=2&${from}`)).body;
  for (const n of [1, 2, 3]) {
    await tellOthers(4);
    await tell(site.sql, n);
    await rest.call("/changes?from=now");
  }
  await tellOthers(4);
  const first = await follow(`cursor=${cursor}`);
  const second = await follow(`cursor=${first.nextCursor}`);
  const told = ({ data, hasMore }) => [...data.map(({ url }) => url.split("/").pop()), hasMore];
  expect([told(first), told(second)]).toEqual([
    ["1", "2", true],
    ["3", false],
  ]);
  cursor = (await rest.call("/changes?from=now")).body.nextCursor;
  expect([second.nextCursor, (await follow(`cursor=${cursor}`)).nextCursor]).toEqual([cursor, cursor]);
  expect((await follow("from=oldest")).data).toEqual((await rest.call("/changes?limit=2")).body.data);
  expect((await rest.call("/changes?domain=shop.exmaple")).status).toBe(404);

  await tellOthers(50_001);
  await tell(site.sql, 1);
  const empty = await follow(`cursor=${cursor}`);
  const last = await follow(`cursor=${empty.nextCursor}`);
  expect([told(empty), told(last)]).toEqual([[true], ["1", false]]);
  await site.sql`delete from product_changes where url like 'https://shop.example.org/%' and position < (select max(position) - 1 from product_changes)`;
  cursor = last.nextCursor;
});

test("a cursor whose changes were swept away or undone by a restore is refused, and one that kept up is not", async () => {
  const behind = cursor;
  for (const n of [1, 1]) await tell(site.sql, n);
  await news();
  const statusAt = async (place) => (await rest.call(`/changes?cursor=${place}`)).status;

  // As a restore to before the last change, after which another takes its position.
  const [{ last }] = await site.sql`select max(position) as last from product_changes`;
  await site.sql`delete from product_changes where position = ${last}`;
  expect(await statusAt(cursor)).toBe(410);
  await tell(site.sql, 1);
  expect([await statusAt(cursor), await statusAt(behind)]).toEqual([410, 200]);

  await site.sql`update product_changes set published_at = published_at - interval '31 days' where position > ${last} - 2`;
  await site.sql`update product_changes set published_at = now() - interval '32 days' where position < ${last} - 2`;
  await sweepChanges(site.db, NEVER);
  expect(await statusAt(behind)).toBe(200);
  await site.sql`update product_changes set published_at = published_at - interval '31 days'`;
  cursor = (await rest.call("/changes?from=now")).body.nextCursor;
  await sweepChanges(site.db, NEVER);
  expect(await site.sql`select position from product_changes`).toEqual([{ position: last }]);
  expect([await statusAt(behind), await statusAt(cursor)]).toEqual([410, 200]);
});

test("a product that becomes another's alias, or goes with its domain, is told as removed", async () => {
  const domain = await ensureDomain(site.db, "shop.example");
  const [{ url_key }] = await site.sql`select url_key from products where url like '%/1'`;
  await site.db.transaction((tx) => publish(tx, domain, { aliases: new Map([[url_key, true]]) }));
  expect(await news()).toEqual(["removed 1: 10.00 / none"]);
  await removeDomain(site.db, (await ensureDomain(site.db, "shop.example")).id);
  expect((await rest.call(`/changes?domain=shop.example&cursor=${cursor}`)).body.data).toHaveLength(2);
  expect((await news()).sort()).toEqual(["removed 2: none / none", "removed 3: none / none"]);
});
