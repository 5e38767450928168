import { canonicalize } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import { requireDomain } from "@crawldeck/db/domains/find";
import { explainDay, listLostProducts } from "@crawldeck/db/explain/explain-day";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices } from "../../support/local-services";
import { productCapture, responseCapture } from "../../support/shop-history";

const SHOP = "shop.example";
const day = "2026-03-14";
const url = (name) => `https://${SHOP}/${name}`;
const on14 = (name, options) => productCapture(url(name), `${day}T10:00Z`, options);

/** Each product is named for what became of it. */
const FATES = {
  "not-due": [],
  queued: [],
  breaker: [],
  blocked: [responseCapture(url("blocked"), day, 403)],
  "fetch-failed": [responseCapture(url("fetch-failed"), day, 500)],
  missing: [responseCapture(url("missing"), `${day}T10:00Z`, 401)],
  gone: [on14("gone"), responseCapture(url("gone"), `${day}T12:00Z`, 404)],
  "sold-out": [on14("sold-out", { price: null, stock: "OutOfStock" })],
  "no-price": [on14("no-price", { price: null, brand: "Breadcrumb" })],
  rejected: [on14("rejected", { price: "0.00" })],
  held: [on14("held", { price: "100.00" })],
};
const pool = createTestPool();
let site;

beforeAll(async () => {
  site = await createInstallation();
  const { take } = await localServices(site, pool);
  await take([
    ...[...Object.keys(FATES), "fine"].map((name) => productCapture(url(name), "2026-03-13T20:00Z")),
    ...Object.values(FATES).flat(),
    ...[on14("fine"), responseCapture(url("fine"), `${day}T12:00Z`, 500), on14("new", { price: null })],
    productCapture(url("other-brand"), "2026-03-13", { brand: "Other" }),
    productCapture("https://second.example/1", "2026-03-13"),
  ]);
  const { id } = await requireDomain(site.db, SHOP);
  for (const [name, addedAt] of [
    ["queued", "01:00"],
    ["breaker", "19:00"],
  ]) {
    await site.sql`insert into frontier (domain_id, key, url, kind, follows_links, depth, added_at, due_at)
      values (${id}, ${urlKey(canonicalize(url(name)))}, ${url(name)}, 'page', false, 0, ${`${day}T${addedAt}Z`}, now())`;
  }
  await site.sql`insert into breaker_transitions (domain_id, at, "from", "to", reason)
    values (${id}, ${`${day}T18:00Z`}, 'closed', 'open', '5 failures in a row')`;
});
afterAll(() => Promise.all([pool.close(), site.close()]));

test("every lost price has exactly one cause, also where the brand broke with it", async () => {
  const { domains } = await site.json("explain", "--brand", "lumen", "--date", day);
  const causes = Object.fromEntries(Object.keys(FATES).map((cause) => [cause, 1]));
  expect(domains).toMatchObject([
    { domain: SHOP, hadPrice: 12, priced: 1, lost: 11, causes },
    { domain: "second.example", lost: 1 },
  ]);
  expect(await explainDay(site.db, { day, domain: SHOP })).toMatchObject([{ lost: 12, causes: { "not-due": 2 } }]);
});

test.each(Object.keys(FATES))("the cause %s leads to its page", async (cause) => {
  const question = { day, brand: "Lumen", domain: await requireDomain(site.db, SHOP) };
  const detail = {
    rejected: expect.stringContaining("it is zero"),
    "fetch-failed": "HTTP 500",
    held: expect.stringContaining("Showed 100.00"),
  }[cause];
  expect(await listLostProducts(site.db, question, { cause, limit: 10, offset: 0 })).toMatchObject([
    { url: url(cause), lastPrice: "10.00", ...(detail && { detail }) },
  ]);
});

test("a product stays gone, missing or held on later days, and an unknown brand or a future day is refused", async () => {
  expect(await explainDay(site.db, { day: "2026-03-15", domain: SHOP })).toMatchObject([
    { causes: { gone: 1, missing: 1, held: 1 } },
  ]);
  await expect(explainDay(site.db, { day, brand: "Lumne" })).rejects.toThrow('No known product has the brand "Lumne"');
  await expect(explainDay(site.db, { day: "2999-01-01", domain: SHOP })).rejects.toThrow("has not begun");
});
