import { startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { updateSettings } from "@crawldeck/db/domains/update-settings";
import { requireReplay } from "@crawldeck/db/replays/find";
import { publishRules } from "@crawldeck/db/rules/publish";
import { applyConfig } from "@crawldeck/pipeline/config/apply-config";
import { runBackfill } from "@crawldeck/pipeline/replay/run-backfill";
import { housekeepingJob } from "@crawldeck/pipeline/retention/housekeeping-job";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { startLocalApi } from "../../support/local-api";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { productPage, range } from "../../support/plain-shop";
import { openRest } from "../../support/rest-client";
import { productCapture, responseCapture } from "../../support/shop-history";

const pool = createTestPool();
const by = { author: "test" };
let site;
let api;
let local;
let rest;

beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
  api = await startLocalApi(site);
  rest = await openRest(api.url);
});
afterAll(() => Promise.all([pool.close(), api.close().then(site.close)]));

const tally = (lines) =>
  Object.fromEntries([...new Set(lines)].map((line) => [line, lines.filter((other) => other === line).length]));

/** Product n usually costs 10 + n, and prices are given as multiples of that. */
function shopOf(domain, size) {
  const url = (n) => `https://${domain}/${n}`;
  const factorOf = (url, price) => price / (10 + Number(url.split("/").pop()));
  const list = (path) => rest.all(`${path}?limit=1000&domain=${domain}`);
  const visit = (n, day, factor) =>
    productCapture(url(n), Date.UTC(2026, 2, day, 0, n), {
      price: `${(10 + n) * factor}.00`,
      html: `<p data-price="${(10 + n) * factor}" data-code="M-${n}">`,
    });
  return {
    url,
    list,
    visit,
    day: (day, factor = 1) => range(0, size).map((n) => visit(n, day, factor)),
    states: async () =>
      tally((await list("/products")).map((row) => `${row.state} ×${factorOf(row.url, row.product.price)}`)),
    async histories() {
      const byUrl = {};
      for (const { url, from, to, price } of await list("/prices"))
        byUrl[url] = `${byUrl[url] ?? ""} ${from.slice(8, 10)}-${to.slice(8, 10)} ×${factorOf(url, price)}`.trim();
      return tally(Object.values(byUrl));
    },
  };
}

async function carryOut(begin, id) {
  await begin(site.db, await requireReplay(site.db, id), by);
  await runBackfill(site.db, (await requireReplay(site.db, id)).backfill.id, NEVER);
}

test("a program reads what is held, decides single products and accepts the rest", async () => {
  const domain = "held.example";
  const shop = shopOf(domain, 6);
  await local.take([...shop.day(11), ...shop.day(12, 10)]);
  const since = { stateReason: "price-jump", stateSince: "2026-03-12T00:00:00.000Z" };
  const held = await shop.list("/products/held");
  expect(held.find(({ url }) => url === shop.url(0))).toMatchObject({
    ...{ state: "held", ...since, product: { price: "10.00" }, seen: { product: { price: "100.00" } } },
  });
  const csv = await (await fetch(`${api.url}/api/v1/export?format=csv&domain=${domain}`)).text();
  expect(parse(csv, { bom: true, columns: true })).toContainEqual(
    expect.objectContaining({ state: "held", ...since, price: "10.00" }),
  );
  expect(await (await fetch(`${api.url}/metrics`)).text()).toContain(`crawldeck_products_held{domain="${domain}"} 6`);

  const { nextCursor } = (await rest.call("/changes?from=now")).body;
  const decide = (verdict, n, more) => rest.call(`/products/${verdict}`, { url: shop.url(n), ...more });
  expect((await decide("release", 0, { stateSince: "2026-03-11T00:00:00Z" })).body.error).toContain("changed again");
  expect((await decide("release", 0, { stateSince: since.stateSince })).body).toMatchObject({
    state: "current",
    product: { price: "100.00" },
  });
  expect([(await decide("release", 0)).status, (await decide("release", 99)).status]).toEqual([400, 404]);
  expect((await decide("reject", 1)).body.state).toBe("held");
  expect((await rest.call(`/changes?cursor=${nextCursor}`)).body.data).toMatchObject([
    {
      type: "updated",
      changedFields: ["price"],
      previous: { product: { price: "10.00" } },
      current: { state: "current" },
    },
  ]);

  const [{ id, kind }] = await shop.list("/alerts");
  const accept = async () => (await rest.call(`/alerts/${id}/accept`, {})).body;
  expect([kind, await accept(), await accept()]).toMatchObject([
    "wrong-value",
    { resolution: "accepted", released: 4 },
    { released: 0 },
  ]);
  expect(await shop.states()).toEqual({ "current ×10": 5, "held ×1": 1 });
  expect((await site.sql`select action from audit_log order by id`).map(({ action }) => action)).toEqual([
    "products.release",
    "products.reject",
    "alerts.accept",
  ]);
});

test("the command accepts a catalogue alert, and says what became of its products", async () => {
  const shop = shopOf("closed.example", 6);
  const notices = range(0, 6).map((n) => responseCapture(shop.url(n), "2026-03-12", 200, "<html><h1>Back soon</h1>"));
  await local.take([...shop.day(11), ...notices]);
  const [alert] = await shop.list("/alerts");
  expect(alert).toMatchObject({
    kind: "catalogue",
    field: null,
    summary: expect.stringMatching(/^6 of 6 products are missing/),
  });
  expect(await site.succeed("alerts", "accept", alert.id)).toBe(
    `Alert ${alert.id} is accepted as normal.\nMarked 6 missing products as gone.\n`,
  );
  expect(await shop.states()).toEqual({ "gone ×1": 6 });
});

test("a backfill that mends held prices ends the incident, one that adds a field does not, and an undo is believed", async () => {
  const domain = "cents.example";
  const shop = shopOf(domain, 6);
  await local.take([...shop.day(11), ...shop.day(12, 100)]);
  const { id: domainId } = await ensureDomain(site.db, domain);
  async function replayWith(fields, day) {
    await publishRules(site.db, domainId, { fields }, by);
    const { id } = await local.replay(domain, { from: `2026-03-${day}`, to: `2026-03-${day}` });
    return { id, ...(await rest.call(`/replays/${id}/preview`)).body };
  }
  const mpn = { css: "p", attribute: "data-code" };
  const adding = await replayWith({ mpn }, 12);
  await carryOut(startBackfill, adding.id);
  expect([adding, await shop.states()]).toMatchObject([{ observations: 6, surprises: 0 }, { "held ×1": 6 }]);
  expect(await shop.list("/alerts")).toHaveLength(1);

  const inCents = { mpn, price: { css: "p", attribute: "data-price", cents: true } };
  expect(await replayWith(inCents, 11)).toMatchObject({ observations: 6, surprises: 6 });
  const mending = await replayWith(inCents, 12);
  await carryOut(startBackfill, mending.id);
  expect(mending).toMatchObject({ changing: 6, surprises: 0 });
  expect([await shop.states(), await shop.histories(), await shop.list("/alerts")]).toEqual([
    { "current ×1": 6 },
    { "11-12 ×1": 6 },
    [],
  ]);

  await carryOut(startUndo, mending.id);
  await publishRules(site.db, domainId, { fields: {} }, by);
  await local.take(shop.day(13, 100));
  expect([await shop.states(), await shop.histories()]).toEqual([{ "current ×100": 6 }, { "11-11 ×1 12-13 ×100": 6 }]);
});

// 43 products on six days are more than an import takes at once.
test.each([
  ["in time order", (days) => [days.flat()]],
  ["grouped by URL", (days) => [days.flat().sort((one, other) => one.url.localeCompare(other.url))]],
  ["day by day", (days) => days],
])("an import %s leaves out a glitch day, and believes one product's real rise", async (order, filesOf) => {
  const shop = shopOf(`${order.replaceAll(" ", "-").toLowerCase()}.example`, 43);
  const factorOf = (n, day) => (day === 12 ? 10 : n === 7 && day >= 15 ? 4 : 1);
  const days = range(11, 17).map((day) => range(0, 43).map((n) => shop.visit(n, day, factorOf(n, day))));
  for (const file of filesOf(days)) await local.take(file);
  const { nextCursor } = (await rest.call("/changes?from=now")).body;
  expect(await local.take(days.flat())).toMatchObject({ imported: 0 });
  expect((await rest.call(`/changes?cursor=${nextCursor}`)).body.data).toEqual([]);
  expect([await shop.states(), await shop.histories(), await shop.list("/alerts")]).toEqual([
    { "current ×1": 42, "current ×4": 1 },
    { "11-16 ×1": 42, "11-14 ×1 15-16 ×4": 1 },
    [],
  ]);
});

test("URL rules take their rows out when they are saved, and lose no living product", async () => {
  const domain = "twins.example";
  const { id } = await ensureDomain(site.db, domain);
  const page = (path, day, price) =>
    responseCapture(`https://${domain}${path}`, `2026-03-${day}`, 200, productPage(path[1], { price }));
  const short = (url) => url.slice(`https://${domain}`.length);
  const listed = async () =>
    (await rest.all(`/products?domain=${domain}`)).map(({ url, product }) => `${short(url)} ${product.price}`).sort();
  const scheduled = async () =>
    (await site.sql`select url from urls where domain_id = ${id} and next_due_at is not null and state <> 'skipped'`)
      .map(({ url }) => short(url))
      .sort();
  const save = (urlRules) => api.client().domains.updateSettings.mutate({ domain, settings: { urlRules } });
  await local.take([
    ...[page("/1", 11, "10"), page("/1?c=red", 12, "11"), page("/3", 11, "30"), page("/4", 11, "40")],
    ...[
      page("/2?c=red", 11, "19"),
      page("/2?c=blue", 11, "20"),
      page("/2?c=blue", 12, "21"),
      page("/2?c=old", 13, "22"),
    ],
    responseCapture(`https://${domain}/2?c=old`, "2026-03-14", 404),
  ]);
  await site.sql`insert into urls (domain_id, key, url, kind, follows_links, depth, pass, state, next_due_at)
    select domain_id, url_key, url, 'page', false, 0, 0, 'fetched', now() from products where domain_id = ${id}`;
  const { nextCursor } = (await rest.call("/changes?from=now")).body;

  await save({ dropParams: ["c"], exclude: ["/3"] });
  expect([await listed(), await scheduled()]).toEqual([
    ["/1 10.00", "/2 21.00", "/4 40.00"],
    ["/1", "/2", "/4"],
  ]);
  expect((await rest.all(`/prices?url=${domain}/2`)).map(({ price }) => price)).toEqual(["20.00", "21.00"]);
  // As a page that was in flight.
  await local.take([page("/3", 12, "30")]);
  const { data } = (await rest.call(`/changes?cursor=${nextCursor}`)).body;
  expect(data.map(({ type, url }) => `${type} ${short(url)}`).sort()).toEqual([
    "added /2",
    ...["/1?c=red", "/2?c=blue", "/2?c=old", "/2?c=red", "/3"].map((path) => `removed ${path}`),
  ]);

  const file = `version: 1\ndomains:\n  ${domain}:\n    settings: { urlRules: { exclude: ["/4"] } }`;
  await applyConfig(site.db, Buffer.from(file), { by: "test", isDryRun: false, prune: false, environment: {} });
  expect(await listed()).toEqual(["/1 10.00", "/2 21.00"]);
  expect(await scheduled()).toEqual(["/1", "/1?c=red", "/2", "/2?c=blue", "/2?c=old", "/2?c=red", "/3"]);

  await local.take([page("/3", 15, "31"), page("/4", 15, "41")]);
  expect(await listed()).toEqual(["/1 10.00", "/2 21.00", "/3 31.00"]);

  // As after a kill between saving the rules and applying them.
  await updateSettings(site.db, id, { urlRules: { include: ["/1"] } });
  await housekeepingJob.run(site, 0, NEVER);
  expect(await listed()).toEqual(["/1 10.00"]);
});
