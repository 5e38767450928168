import { requireDomain } from "@crawldeck/db/domains/find";
import { listReplayPages } from "@crawldeck/db/replays/list-pages";
import { reviewRules } from "@crawldeck/pipeline/replay/review-rules";
import { suggestFix } from "@crawldeck/pipeline/replay/suggest-fix";
import { testRules } from "@crawldeck/pipeline/replay/test-rules";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices } from "../../support/local-services";
import { redesignedShop } from "../../support/redesigned-shop";

const SHOP = "shop.example";
const day = "2026-03-14";
const reading = (attribute) => ({ fields: { price: { css: "[data-sum]", attribute } } });
const pool = createTestPool();
let site;
let local;
const domain = () => requireDomain(site.db, SHOP);

beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
  await local.take(redesignedShop(SHOP));
});
afterAll(() => Promise.all([pool.close(), site.close()]));

test("a replay leads with the product pages that have no price then or now", async () => {
  const text = await site.succeed("replay", "--domain", SHOP, "--date", day);
  expect(text.split("\n")[1]).toBe("No price on 6 product pages, in history or with these rules.");
  const empty = { change: "empty", limit: 10, offset: 0 };
  const mended = await local.replay(SHOP, { from: day, to: day }, reading("data-sum"));
  expect(await listReplayPages(site.db, mended.id, empty)).toMatchObject({ total: 0 });
});

test.each([
  ["data-sum", []],
  ["data-fee", ["doubtful"]],
  ["data-net", ["all-moved"]],
  ["data-none", ["untested"]],
])("a review of a rule that reads %s, begun on a day with no pages: %j", async (attribute, kinds) => {
  const concerns = await reviewRules(local.services, await domain(), reading(attribute), "2026-01-01");
  expect(concerns.map(({ kind }) => kind)).toEqual(kinds);
});

test("a review tells each regression once, under the field that it harms", async () => {
  const fields = { ...reading("data-sum").fields, name: { css: "h1", pattern: "^(.)" } };
  const concerns = await reviewRules(local.services, await domain(), { fields });
  expect(concerns.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Name: 14 sampled pages regressed\. \S+ goes from Lamp \d to L\.$/),
    "Other pages: 1 sampled page regressed. https://shop.example/terms is taken for a product.",
  ]);
});

test("a fee in the price's place is not recovered, is published only by force, and then is not called a fix", async () => {
  const trial = { domainId: (await domain()).id, field: "price" };
  expect(await testRules(local.services, trial, reading("data-fee"))).toMatchObject({ recovered: 0, doubtful: 6 });

  const set = ["rules", "set", SHOP, await site.file("rules.json", JSON.stringify(reading("data-fee")))];
  const refused = await site.run(...set);
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/reads 3\.70 where 3\d9\.95 was last known/),
  });
  expect(await site.succeed(...set, "--force")).toContain("version 1");
  const fix = await suggestFix(local.services, { domain: await domain(), field: "price" });
  expect(fix).toMatchObject({ verdict: "doubtful", mended: 0, doubtful: 6 });
});

test("a configuration file and a rollback publish doubtful rules only by force", async () => {
  const shop = "other.example";
  await local.take(redesignedShop(shop));
  const file = await site.file("deck.yaml", JSON.stringify({ domains: { [shop]: { rules: reading("data-fee") } } }));
  const refusal = { status: 1, stderr: expect.stringMatching(/reads 3\.70 where 3\d9\.95 was last known.*--force/) };
  expect(await site.run("config", "apply", file)).toMatchObject(refusal);
  await site.succeed("config", "apply", file, "--force");
  await site.succeed("rules", "rollback", shop, "0");
  expect(await site.run("rules", "rollback", shop, "1")).toMatchObject(refusal);
  expect(await site.succeed("rules", "rollback", shop, "1", "--force")).toContain("Published version 3");
});
