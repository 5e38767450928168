import { rename } from "node:fs/promises";
import { join } from "node:path";
import { readCaptures } from "@crawldeck/db/captures/read-all";
import { explainDay } from "@crawldeck/db/explain/explain-day";
import { endReplay } from "@crawldeck/db/replays/end";
import { addDays, dayOf } from "@crawldeck/model/day";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { applyRetention } from "@crawldeck/pipeline/retention/apply-retention";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { productCapture, shopHistory } from "../../support/shop-history";

const pool = createTestPool();
afterAll(() => pool.close());
const ago = (days) => addDays(dayOf(Date.now()), -days);
const only = (day) => ({ from: day, to: day });

async function setUp(captures) {
  const site = await createInstallation(onTestFinished);
  const local = await localServices(site, pool);
  const config = { publicUrl: "http://127.0.0.1" };
  for (const id of (await local.take(captures)).domainIds) await judgeDomain({ ...local.services, config }, id);
  return {
    site,
    local,
    prune: () => applyRetention(local.services, NEVER),
    ageImports: () => site.sql`update imported_days set imported_at = now() - interval '60 days'`,
    files: async () => (await local.services.archive.listDays()).map(({ domain, day }) => `${domain} ${day}`),
  };
}

test("old days go, but not a body that a kept capture shares, nor products and prices", async () => {
  const [same, lost] = ["https://a.example/same", "https://a.example/lost"];
  const { site, local, prune, ageImports, files } = await setUp([
    productCapture(same, ago(41)),
    productCapture(same, ago(2)),
    productCapture(lost, ago(41), { price: "5" }),
    productCapture(lost, ago(40), { price: "6" }),
  ]);
  expect(await prune()).toMatchObject({ removed: 0, held: 2 });
  await ageImports();
  const [{ segment }] = await site.sql`select segment from captures where url = ${same}`;
  const path = join(site.dataDir, "archive", segment);
  await rename(path, `${path}.away`);
  expect(await site.run("archive", "prune")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Removed 1 shop-day"),
    stderr: expect.stringContaining("Kept 1 shop-day with needed pages that cannot be read"),
  });
  await rename(`${path}.away`, path);
  expect(await prune()).toMatchObject({ removed: 0, copied: 1 });
  expect(await site.succeed("archive", "prune")).toContain("Removed 1 shop-day");
  expect(await prune()).toMatchObject({ removed: 0, copied: 0, held: 0 });

  expect(await files()).toEqual([`a.example ${ago(2)}`]);
  expect(await site.sql`select to_regclass(${`captures_${ago(41).replaceAll("-", "")}`}) as partition`).toEqual([
    { partition: null },
  ]);
  expect(await local.replay("a.example", only(ago(2)))).toMatchObject({ pages: 1, unreadable: 0 });
  expect(await site.sql`select from products`).toHaveLength(2);
  await expect(explainDay(site.db, { domain: "a.example", day: ago(40) })).rejects.toThrow("Retention has removed");

  await local.take([productCapture(same, ago(20), { price: "8" })]);
  const prices = await site.sql`select price from price_runs join products using (url_key) order by url, from_at`;
  expect(prices.map(({ price }) => price)).toEqual(["5.00", "6.00", "10.00", "8.00", "10.00"]);
});

test("an unfinished replay spares its own domain's day and no other's, and files of unknown domains stay", async () => {
  const { site, local, prune, ageImports, files } = await setUp(
    ["a", "b"].map((name) => productCapture(`https://${name}.example/1`, ago(40))),
  );
  await ageImports();
  const id = await local.start("a.example", only(ago(40)));
  await prune();
  expect(await files()).toEqual([`a.example ${ago(40)}`]);
  expect(await site.sql`select url from captures`).toEqual([{ url: "https://a.example/1" }]);

  await endReplay(site.db, id, "cancelled");
  await local.services.archive.append("unknown.example", productCapture("https://unknown.example/1", ago(40)));
  await prune();
  expect(await files()).toEqual([`unknown.example ${ago(40)}`]);
});

test("an open alert spares its failing pages and their last good captures", async () => {
  const incident = { daysAgo: 3, time: "00:00", scope: { share: 1 } };
  const shop = shopHistory("partial-redesign", { products: 60, productsInHistory: 60, incident });
  const { site, local, prune, ageImports } = await setUp(shop.days.slice(-6).flatMap(shop.visitsOn));
  expect(await site.sql`select from alerts where resolved_at is null`).toHaveLength(1);
  await ageImports();
  expect(await site.succeed("archive", "retention", "1")).toContain("kept for 1 day");
  await prune();
  await prune();

  const days = [];
  for await (const { at, body } of readCaptures(site.db, {})) {
    await local.services.archive.read(body.location, body.sha256);
    days.push(dayOf(at));
  }
  expect([6, 4, 3].map((n) => days.filter((day) => day === ago(n)).length)).toEqual([0, 60, 60]);
});
