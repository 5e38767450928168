import { requireDomain } from "@crawldeck/db/domains/find";
import { updateSettings } from "@crawldeck/db/domains/update-settings";
import { DAY_MS, dayOf } from "@crawldeck/model/day";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { runRepair } from "@crawldeck/pipeline/repair/run-repair";
import { fixFor, startRepair, undoRepair } from "@crawldeck/pipeline/repair/start-repair";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startReceiver, WEBHOOK_SECRET } from "../../support/alerts/receivers";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices, NEVER } from "../../support/local-services";
import { range } from "../../support/plain-shop";
import { openRest } from "../../support/rest-client";
import { productCapture, responseCapture } from "../../support/shop-history";
import { until } from "../../support/until";

const PRODUCTS = 45;
const priceOf = (n) => (19.95 + n * 7).toFixed(2);
const salePriceOf = (n) => (priceOf(n) * 0.7).toFixed(2);
const data = (values) => `<script type="application/json" id="vm">${JSON.stringify(values)}</script>`;
const MOVED = (n) => ({ price: null, html: data({ q: priceOf(n) }) });
const everyOne = (make) => range(0, PRODUCTS).map(make);

const pool = createTestPool();
let site;
let local;
beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
});
afterAll(() => Promise.all([pool.close(), site.close()]));

const midnightMs = Date.parse(dayOf(Date.now()));
const visits = (domain, daysAgo, look) =>
  everyOne((n) => {
    const [url, atMs, page] = [`https://${domain}/p/${n}`, midnightMs - daysAgo * DAY_MS + n * 600_000, look(n)];
    return page.body ? responseCapture(url, atMs, 200, page.body) : productCapture(url, atMs, page);
  });

/** Two good days and two broken ones. Returns the alert's id. */
async function breakShop(domain, look, settings, firstLook = look) {
  for (const daysAgo of [5, 4]) await local.take(visits(domain, daysAgo, (n) => ({ price: priceOf(n) })));
  const { id } = await requireDomain(site.db, domain);
  if (settings) await updateSettings(site.db, id, settings);
  for (const daysAgo of [3, 2]) await local.take(visits(domain, daysAgo, daysAgo === 3 ? firstLook : look));
  await judgeDomain(local.services, id);
  const [alert] = await site.sql`select id from alerts where domain_id = ${id} and resolved_at is null`;
  return alert.id;
}

async function stateOf(domain) {
  const { id } = await requireDomain(site.db, domain);
  const byNumber = site.sql`substring(url from '\\d+$')::int`;
  const column = async (query) => (await query).map((row) => Object.values(row)[0]);
  return {
    history: await column(site.sql`select product->>'price' from observations
      where domain_id = ${id} and not is_superseded and observed_at >= ${new Date(midnightMs - 3 * DAY_MS)} order by observed_at`),
    current: await column(
      site.sql`select product->>'price' from products where domain_id = ${id} order by ${byNumber}`,
    ),
    held: await column(
      site.sql`select url from products where domain_id = ${id} and suspicion is not null order by url`,
    ),
    pricesEver: await column(site.sql`select distinct price from price_runs where domain_id = ${id} order by price`),
    runs: await column(
      site.sql`select concat(from_at, ' to ', to_at) from price_runs where domain_id = ${id} order by 1`,
    ),
    open: await column(site.sql`select id from alerts where domain_id = ${id} and resolved_at is null`),
  };
}

test("the command mends a redesign that came with a sale, once, fetches nothing, and takes it back", async () => {
  const domain = "sale.example";
  const id = await breakShop(domain, (n) => ({
    price: null,
    html: `<s>${priceOf(n)}</s>${data({ a: priceOf(n), q: salePriceOf(n) })}`,
  }));
  const broken = await stateOf(domain);
  expect(await site.succeed("repair", id, "--dry-run")).toContain(
    "Fix found: recovers 45 of 45 products, changes no healthy page",
  );
  expect(await stateOf(domain)).toEqual(broken);

  await Promise.all([site.succeed("repair", id), site.succeed("repair", id)]);
  const sale = everyOne(salePriceOf);
  await judgeDomain(local.services, (await requireDomain(site.db, domain)).id);
  expect(await stateOf(domain)).toMatchObject({ history: [...sale, ...sale], current: sale, open: [] });
  const [counts] =
    await site.sql`select (select count(*)::int from rule_versions) as versions, (select count(*)::int from replays) as replays,
    (select count(*)::int from backlog) as queued, (select count(*)::int from audit_log where action = 'alerts.repair') as audited`;
  expect(counts).toEqual({ versions: 1, replays: 1, queued: 0, audited: 1 });

  expect(await site.succeed("repair", id, "--dry-run")).toMatch(/^Nothing was changed. Alert \d+ is repaired already/);

  await site.succeed("repair", id, "--undo");
  expect(await stateOf(domain)).toEqual(broken);
  expect(await site.sql`select rules from rule_versions where version = 2`).toEqual([{ rules: { fields: {} } }]);
});

test("a layout that the shop had only on the first broken day is mended too", async () => {
  const first = (n) => ({ price: null, html: `<x-buy data-z="${priceOf(n)}"></x-buy>` });
  const id = await breakShop("twice.example", MOVED, null, first);
  await startRepair(site.db, { id, by: "test" }, await fixFor(local.services, id));
  await runRepair(local.services, Number(id), NEVER);
  expect((await stateOf("twice.example")).history).toEqual([...everyOne(priceOf), ...everyOne(priceOf)]);
});

test("a day that no rule mends is named, and is not called repaired", async () => {
  const id = await breakShop("gap.example", MOVED, null, () => ({ price: null }));
  const day = dayOf(midnightMs - 3 * DAY_MS);
  const { status, stdout, stderr } = await site.run("repair", id, "--json");
  expect([status, stderr]).toEqual([1, expect.stringContaining(`45 visits on ${day} still have no price`)]);
  expect(JSON.parse(stdout).fix.unmended).toEqual([{ day, visits: 45, of: 45 }]);
  expect(await stateOf("gap.example")).toMatchObject({ current: everyOne(priceOf), open: [id] });
});

test("the command exits 1 and changes nothing where the price has left the page", async () => {
  const id = await breakShop("left.example", (n) => ({ price: null, html: `<s>${priceOf(n)}</s>` }));
  expect(await site.run("repair", id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has no fix. No amount"),
  });
  expect(await requireDomain(site.db, "left.example")).toMatchObject({ rulesVersion: null });
});

test("products that a redesign made unreadable come back whole, and are missing again after an undo in mid-repair", async () => {
  const domain = "unreadable.example";
  const redesigned = (n) => `<title>Lamp ${n}</title>${data({ t: `Lamp ${n}`, q: priceOf(n), c: "EUR", k: `${n}` })}`;
  const id = await breakShop(domain, (n) => ({ body: redesigned(n) }));
  const broken = await stateOf(domain);
  expect(broken.held).toHaveLength(PRODUCTS);
  const request = { id, by: "test" };
  const run = () => runRepair(local.services, Number(id), NEVER);

  await startRepair(site.db, request, await fixFor(local.services, id));
  await undoRepair(site.db, request);
  await run();
  expect(await stateOf(domain)).toEqual(broken);

  await startRepair(site.db, request);
  await run();
  expect(await stateOf(domain)).toMatchObject({
    history: [...everyOne(priceOf), ...everyOne(priceOf)],
    held: [],
    open: [],
  });
  expect(await site.sql`select product from products where url = ${`https://${domain}/p/17`}`).toMatchObject([
    { product: { name: "Lamp 17", price: priceOf(17), currency: "EUR" } },
  ]);
  await undoRepair(site.db, request);
  await run();
  expect(await stateOf(domain)).toEqual(broken);
});

test("a worker ends a repair that was left, announces fixes, repairs by itself where asked, and an undo holds wrong prices again", async () => {
  const left = await breakShop("restart.example", MOVED);
  await startRepair(site.db, { id: left, by: "test" }, await fixFor(local.services, left));
  const { url, api } = await site.start(["up"]);
  const [rest, receiver] = await Promise.all([openRest(url), startReceiver(onTestFinished)]);
  const reaches = (id, state) =>
    until(`the repair is ${state}`, async () => (await rest.call(`/alerts/${id}/repair`)).body.state === state);
  await reaches(left, "repaired");
  expect(await stateOf("restart.example")).toMatchObject({ current: everyOne(priceOf), open: [] });

  await api.notifications.save.mutate({
    name: "hook",
    allowPrivate: true,
    config: { type: "webhook", url: receiver.url, secret: WEBHOOK_SECRET },
  });
  const id = await breakShop("fee.example", (n) => ({ price: "4.90", html: data({ q: priceOf(n) }) }));
  const broken = await stateOf("fee.example");
  expect(broken.held).toHaveLength(PRODUCTS);
  const told = await until("the fix is announced", () =>
    receiver.requests.find(({ json }) => json.type === "alert.fix-found" && json.data.alert.id === id),
  );
  expect(told.json.data.text).toMatch(/Fix found: recovers 45 of 45 products, changes no healthy page\.$/);
  expect((await rest.call(`/alerts/${id}`)).body.fix).toMatch(/^Fix found/);
  await rest.call(`/alerts/${id}/repair`, {});
  await reaches(id, "repaired");
  expect(await stateOf("fee.example")).toMatchObject({
    history: [...everyOne(priceOf), ...everyOne(priceOf)],
    held: [],
    open: [],
  });
  await rest.call(`/alerts/${id}/repair/undo`, {});
  await reaches(id, "undone");
  expect(await stateOf("fee.example")).toEqual(broken);
  expect(broken.pricesEver).not.toContain("4.90");

  const unsure = await breakShop("unsure.example", (n) => ({ price: null, html: data({ q: salePriceOf(n) }) }), {
    autoRepair: true,
  });
  await reaches(unsure, "found");
  await local.take(visits("auto.example", 6, (n) => ({ price: priceOf(n) })));
  await updateSettings(site.db, (await requireDomain(site.db, "auto.example")).id, { autoRepair: true });
  await local.take(visits("auto.example", 5, (n) => ({ price: priceOf(n) })));
  await local.take(visits("auto.example", 3, MOVED));
  await judgeDomain(local.services, (await requireDomain(site.db, "auto.example")).id);
  await until("it has repaired itself", async () => (await stateOf("auto.example")).current.every(Boolean));
  expect(await site.sql`select details->>'domain' as domain from audit_log where by = 'automatic repair'`).toEqual([
    { domain: "auto.example" },
  ]);
});
