import { startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { requireReplay } from "@crawldeck/db/replays/find";
import { publishRules, rollBackRules } from "@crawldeck/db/rules/publish";
import { holdsRevisions } from "@crawldeck/model/replay";
import { previewBackfill } from "@crawldeck/pipeline/replay/preview-backfill";
import { advanceBackfill, runBackfill } from "@crawldeck/pipeline/replay/run-backfill";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { productCapture, responseCapture } from "../../support/shop-history";

const SHOP = "shop.example";
const DAY = { from: "2026-03-14", to: "2026-03-14" };
const by = { author: "test" };
const pool = createTestPool();
afterAll(() => pool.close());

const good = (n, day, price) => productCapture(`https://${SHOP}/${n}`, `2026-03-${day}`, { price });
const broken = (n, day, price) =>
  productCapture(`https://${SHOP}/${n}`, `2026-03-${day}`, { price: null, html: `<p data-z="${price}" data-y="99">` });

async function setUp(captures) {
  const site = await createInstallation(onTestFinished);
  const local = await localServices(site, pool);
  await local.take(captures);
  const { id: domainId } = await ensureDomain(site.db, SHOP);
  const publish = (attribute) => publishRules(site.db, domainId, { fields: { price: { css: "p", attribute } } }, by);
  await publish("data-z");
  async function carryOut(begin, { id }) {
    await begin(site.db, await requireReplay(site.db, id), by);
    await runBackfill(site.db, (await requireReplay(site.db, id)).backfill.id, NEVER);
    return (await requireReplay(site.db, id)).backfill;
  }
  const rows = async (query) => (await query).map((row) => Object.values(row).map(String).join(" "));
  return {
    ...{ site, local, domainId, publish, carryOut },
    current: () => rows(site.sql`select right(url, 1), product->>'price' as price from products order by url`),
    prices: (n) =>
      rows(site.sql`select to_char(from_at at time zone 'UTC', 'DD-') || to_char(to_at at time zone 'UTC', 'DD'), price from price_runs
        where url_key in (select url_key from captures where url = ${`https://${SHOP}/${n}`}) order by from_at`),
    everything: () =>
      rows(site.sql`select (to_jsonb(p) - 'prior' - 'written_at')::text from products p
        union all select (to_jsonb(o) - 'written_at')::text from observations o
        union all select r::text from price_runs r order by 1`),
  };
}

test("the CLI previews, writes revisions, is safe to run twice, and undoes to the very same rows", async () => {
  const { site, local, carryOut, current, prices, everything } = await setUp([
    ...[good(1, 13, "10"), broken(1, 14, "11"), good(1, 15, "12")],
    ...[good(2, 13, "20"), broken(2, 14, "21")],
    responseCapture(`https://${SHOP}/3`, "2026-03-14", 200, '<html><h1>Terms</h1><p data-z="30">'),
  ]);
  const before = await everything();
  const day = ["backfill", "--domain", SHOP, "--date", DAY.from];
  const earlier = await local.replay(SHOP, DAY);
  expect(await site.json("backfill", "--replay", String(earlier.id), "--dry-run")).toMatchObject({
    preview: { observations: 3, losing: 0, surprises: 0 },
    backfill: null,
  });
  expect(await everything()).toEqual(before);

  const { id, backfill } = await site.json(...day);
  expect(backfill).toMatchObject({ state: "written", written: 3 });
  expect(await current()).toEqual(["1 12.00", "2 21.00", "3 30.00"]);
  expect(await prices(1)).toEqual(["13-13 10.00", "14-14 11.00", "15-15 12.00"]);
  expect(
    await site.sql`select revision, is_superseded, product->>'price' as price, rules_version from observations
    where url like '%/2' and observed_at = '2026-03-14Z' order by revision`,
  ).toEqual([
    { revision: 0, is_superseded: true, price: null, rules_version: null },
    { revision: 1, is_superseded: false, price: "21.00", rules_version: 1 },
  ]);

  const written = await everything();
  const again = await local.replay(SHOP, DAY);
  expect([again.differing, (await carryOut(startBackfill, again)).written]).toEqual([0, 0]);
  expect(await everything()).toEqual(written);
  expect(await site.succeed("backfill", "--undo", id)).toContain("3 revisions removed");
  expect(await everything()).toEqual(before);
});

test("a stale replay cannot overwrite a later repair, and undoing an earlier backfill leaves the later one", async () => {
  const { site, local, publish, carryOut, current } = await setUp([good(1, 13, "10"), broken(1, 14, "11")]);
  await publish("data-y");
  const [wrong, stale] = [await local.replay(SHOP, DAY), await local.replay(SHOP, DAY)];
  await carryOut(startBackfill, wrong);
  await publish("data-z");
  const right = await local.replay(SHOP, DAY);
  await carryOut(startBackfill, right);

  expect(await previewBackfill(site.db, stale)).toMatchObject({ observations: 0, skipped: 1 });
  await expect(carryOut(startBackfill, stale)).rejects.toThrow(`Replay ${stale.id} is out of date`);
  await carryOut(startUndo, wrong);
  expect(await current()).toEqual(["1 11.00"]);
  await carryOut(startUndo, right);
  expect(await current()).toEqual(["1 null"]);
  expect(await carryOut(startBackfill, wrong)).toMatchObject({ written: 1 });
  expect(await site.sql`select from observations where not is_superseded`).toHaveLength(2);

  await site.sql`delete from observation_log`;
  await expect(carryOut(startUndo, wrong)).rejects.toThrow("Retention has removed the days");
});

test("a backfill that lost a race wrote nothing, and can be written once the winner is undone", async () => {
  const { site, local, carryOut, current } = await setUp([good(1, 13, "10"), broken(1, 14, "11")]);
  const [winner, loser] = [await local.replay(SHOP, DAY), await local.replay(SHOP, DAY)];
  await startBackfill(site.db, loser, by);
  await carryOut(startBackfill, winner);
  const lost = await carryOut(startBackfill, loser);
  expect([lost.written, holdsRevisions(lost)]).toEqual([0, false]);
  await carryOut(startUndo, winner);
  expect(await carryOut(startBackfill, loser)).toMatchObject({ written: 1, skipped: 0 });
  expect(await current()).toEqual(["1 11.00"]);
});

test("a backfill that stopped halfway is finished by two runs at once, each page once", async () => {
  const { site, local } = await setUp(Array.from({ length: 260 }, (_, n) => broken(n, 14, n + 1)));
  const replay = await local.replay(SHOP, DAY);
  await startBackfill(site.db, replay, by);
  const { backfill } = await requireReplay(site.db, replay.id);
  expect(await advanceBackfill(site.db, backfill.id)).toBe("more");
  await Promise.all([1, 2].map(() => runBackfill(site.db, backfill.id, NEVER)));

  expect((await requireReplay(site.db, replay.id)).backfill).toMatchObject({
    state: "written",
    written: 260,
    skipped: 0,
  });
  expect(await site.sql`select from observations where revision > 0`).toHaveLength(260);
});

test("draft rules cannot be backfilled, and publishing over a colleague's version is refused", async () => {
  const { site, local, domainId } = await setUp([broken(1, 14, "11")]);
  const draft = await local.replay(SHOP, DAY, { fields: {} });
  await expect(startBackfill(site.db, draft, by)).rejects.toThrow("used draft rules");
  await expect(publishRules(site.db, domainId, { fields: {} }, { ...by, basedOn: 0 })).rejects.toThrow(
    "Version 1 was published",
  );
  expect(await rollBackRules(site.db, domainId, 0, by)).toBe(2);
  expect(await local.replay(SHOP, DAY)).toMatchObject({ rulesVersion: 2, differing: 0 });
});

test("price history and current products are the same in whatever order the days are imported", async () => {
  const gone = (n) => responseCapture(`https://${SHOP}/${n}`, "2026-03-15", 404);
  const days = (n) => [
    good(n, 11, "10"),
    good(n, 12, "10"),
    good(n, 13, "9"),
    good(n, 14, "10"),
    gone(n),
    good(n, 16, "10"),
  ];
  const { site, local, prices, current } = await setUp(days(1));
  for (const at of [4, 3, 0, 5, 2, 1]) await local.take([days(2)[at]]);

  const expected = ["11-12 10.00", "13-13 9.00", "14-14 10.00", "15-15 null", "16-16 10.00"];
  expect([await prices(1), await prices(2)]).toEqual([expected, expected]);

  await local.take([responseCapture(`https://${SHOP}/3`, "2026-03-14", 200, "<html><h1>Terms</h1>"), gone(4)]);
  await local.take([good(3, 13, "10"), good(4, 13, "10")]);
  expect(await current()).toEqual(["1 10.00", "2 10.00", "3 10.00", "4 10.00"]);
  expect(await site.sql`select right(url, 1) as n from products where gone_at is not null order by url`).toEqual([
    { n: "3" },
    { n: "4" },
  ]);
});
