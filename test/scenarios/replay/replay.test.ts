import { endReplay } from "@crawldeck/db/replays/end";
import { requireReplay } from "@crawldeck/db/replays/find";
import { listUnattended } from "@crawldeck/db/replays/lease";
import { runReplay } from "@crawldeck/pipeline/replay/run-replay";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { productCapture } from "../../support/shop-history";
import { until } from "../../support/until";

const SHOP = "shop.example";
const DAY = { from: "2026-03-14", to: "2026-03-14" };
const RULES = { fields: { price: { css: "p", attribute: "data-z" } } };
const WHOLE = {
  state: "done",
  pages: 60,
  differing: 30,
  fields: { price: { gained: 30, lost: 0, changed: 0, same: 30 } },
};
const pool = createTestPool();
let site;
let local;

// 60 pages. The 30 of one brand lose their price on the 14th, and their brand turns into nonsense.
beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
  const url = (n) => `https://${SHOP}/${n < 30 ? "лампы" : "p"}/${n}`;
  const broken = (n) => ({ price: null, brand: "Home", html: `<p data-z="${n + 1}.50">` });
  await local.take(
    Array.from({ length: 30 }, (_, n) =>
      productCapture(url(n), "2026-03-13", { brand: "Тёплый", price: `${n + 1}.50` }),
    ),
  );
  await local.take(Array.from({ length: 60 }, (_, n) => productCapture(url(n), "2026-03-14", n < 30 ? broken(n) : {})));
});
afterAll(() => Promise.all([pool.close(), site.close()]));

/** A pool that is behind cuts the batch short after a few pages. */
async function afterFirstBatch(id) {
  const stop = new AbortController();
  const services = { ...local.services, pool: { ...pool, isBehind: () => true } };
  await runReplay(services, id, { signal: stop.signal, onProgress: () => stop.abort() });
  return requireReplay(site.db, id);
}

test("the CLI publishes a suggested rule and replays with it, and no live data changes", async () => {
  const live = () => site.sql`select md5(string_agg(o::text, '' order by o::text)) from
    (select p::text from products p union all select s::text from observations s union all select r::text from price_runs r) o`;
  const before = await live();
  const file = await site.file("rules.json", "");
  expect(await site.succeed("rules", "suggest", SHOP, "--out", file)).toContain("30 of 30");
  expect(await site.succeed("rules", "set", `https://${SHOP}/`, file)).toContain("version 1");

  const day = ["replay", "--domain", SHOP, "--date", DAY.from];
  expect(await site.json(...day)).toMatchObject({ id: expect.stringMatching(/^\d+$/), ...WHOLE });
  const text = await site.succeed(...day, "--brand", "ТЁПЛЫЙ", "--show", "30");
  expect(text).toContain("30 pages, 30 with a difference");
  expect(text).toContain("+ price: 30.50");
  expect(await live()).toEqual(before);
});

test("wrong usage exits 2 and an unknown domain exits 1, each with its cause", async () => {
  const results = await Promise.all([
    site.run("replay", "--domain", SHOP, "--date", "2026-02-30"),
    site.run("backfill", "--domain", SHOP, "--from", "2026-03-15", "--to", "2026-03-14"),
    site.run("replay", "--domain", "other.example", "--date", "2026-03-14"),
  ]);
  expect(results).toMatchObject([
    { status: 2, stderr: expect.stringContaining("must be a real day") },
    { status: 2, stderr: expect.stringContaining("is after --to") },
    { status: 1, stderr: expect.stringContaining("There is no domain other.example") },
  ]);
});

test.each([
  [{ missing: "price" }, 30],
  [{ urlPattern: "/лампы/*29" }, 1],
  [{ urlPattern: "/p/5" }, 10],
  [{ urlPattern: "p_5" }, 0],
  [{ brand: "тёплый", from: "2026-03-13" }, 60],
])("%j narrows a replay to %i pages", async (narrowing, pages) => {
  expect(await local.replay(SHOP, { ...DAY, ...narrowing }, 0)).toMatchObject({ pages, differing: 0 });
});

test("two runs of one replay count each page once", async () => {
  const id = await local.start(SHOP, DAY, RULES);
  await Promise.all([1, 2].map(() => runReplay(local.services, id, { signal: NEVER })));
  expect(await requireReplay(site.db, id)).toMatchObject(WHOLE);
});

test("while a shop is being crawled, a replay has one page in the pool at a time", async () => {
  async function mostAtOnce() {
    const inPool = { now: 0, most: 0 };
    function run(...task) {
      inPool.most = Math.max(inPool.most, ++inPool.now);
      return pool.run(...task).finally(() => inPool.now--);
    }
    const id = await local.start(SHOP, { ...DAY, missing: "price" }, RULES);
    await runReplay({ ...local.services, pool: { ...pool, run } }, id, { signal: NEVER });
    return inPool.most;
  }
  await site.sql`update domains set leased_until = now() + interval '1 hour'`;
  expect(await mostAtOnce()).toBe(1);
  await site.sql`update domains set leased_until = null`;
  expect(await mostAtOnce()).toBeGreaterThan(1);
});

test("a cancelled replay keeps its early results and goes no further", async () => {
  const id = await local.start(SHOP, DAY, RULES);
  const { pages } = await afterFirstBatch(id);
  await endReplay(site.db, id, "cancelled");
  await runReplay(local.services, id, { signal: NEVER });
  expect(pages).toBeGreaterThan(0);
  expect(pages).toBeLessThan(60);
  expect(await requireReplay(site.db, id)).toMatchObject({ state: "cancelled", pages });
});

test("a replay whose worker is killed in the middle of a commit is due again, and goes on", async () => {
  const id = await local.start(SHOP, DAY, RULES);
  await afterFirstBatch(id);
  await site.sql.begin(async (tx) => {
    await tx`lock table replay_pages in share mode`;
    const worker = await site.start(["worker"]);
    const waiting =
      () => site.sql`select from pg_locks where relation = 'replay_pages'::regclass and mode = 'RowExclusiveLock' and not granted
      and database = (select oid from pg_database where datname = current_database())`;
    await until("the worker is storing results", async () => (await waiting()).length > 0);
    await worker.stop("SIGKILL");
  });
  expect(await listUnattended(site.db, "replay")).toContain(id);
  await runReplay(local.services, id, { signal: NEVER });
  expect(await requireReplay(site.db, id)).toMatchObject(WHOLE);
  expect(await site.sql`select from replay_pages where replay_id = ${id}`).toHaveLength(60);
});
