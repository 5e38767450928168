import { once } from "node:events";
import { createServer } from "node:http";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { findDomain } from "@crawldeck/db/domains/find";
import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { startShop } from "@crawldeck/demo-shops/start-shop";
import { addCounts } from "@crawldeck/model/counters";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../support/installation";
import { productCapture, warcOf } from "../support/shop-history";
import { until } from "../support/until";

const LOCAL = { allowPrivate: true, rate: 500 };
let site;
let up;

beforeAll(async () => {
  site = await createInstallation();
  up = await site.start(["up"]);
});
afterAll(() => site.close());

async function serve(onFinished, listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("secrets never reach the browser, and survive an edit", async () => {
  const domain = "secrets.example";
  await ensureDomain(site.db, domain);
  const save = (secrets) => up.api.domains.updateSettings.mutate({ domain, secrets });
  await save({
    headers: [{ name: "Authorization", value: "hush-1" }],
    cookies: [{ name: "session", value: "hush-2" }],
    proxies: ["http://me:hush-3@proxy.example:80", "http://me:hush-4@proxy.example:80"],
  });
  const shown = await up.api.domains.get.query({ domain });
  expect(JSON.stringify([shown, await up.api.domains.list.query()])).not.toContain("hush");

  const edit = { headers: [{ name: "Authorization", value: null }], cookies: [], proxies: [shown.secrets.proxies[1]] };
  await save(edit);
  await up.api.domains.updateSettings.mutate({ domain, settings: { rate: 9 } });
  const { headers, cookies, proxies, rate } = (await findDomain(site.db, domain)).settings;
  expect({ headers, cookies, proxies, rate }).toEqual({
    headers: { Authorization: "hush-1" },
    cookies: {},
    proxies: ["http://me:hush-4@proxy.example:80"],
    rate: 9,
  });
  await expect(save(edit)).rejects.toThrow("was changed while you were editing");
});

test("the cookie jar and nofollow links can be switched", async () => {
  const [domain, settings] = ["switches.example", { cookieJar: false, followNofollow: true }];
  await ensureDomain(site.db, domain);
  await up.api.domains.updateSettings.mutate({ domain, settings });
  expect((await up.api.domains.get.query({ domain })).settings).toMatchObject(settings);
});

test("the chart of all domains is the sum of theirs, before and after the steps are summed", async () => {
  const names = ["one.example", "two.example"];
  const ids = await Promise.all(names.map(async (name) => (await ensureDomain(site.db, name)).id));
  await site.sql`
    insert into crawl_counts select id, 600, date_trunc('hour', now()) - n * interval '10 min', jsonb_build_object('ok', n, 'timeouts', 1)
    from unnest(${ids}::int[]) id, generate_series(1, 40) n`;
  const totalsOf = async (domain) => (await up.api.activity.query({ domain, range: { lastMs: 86_400_000 } })).totals;
  const expected = { ok: 1640, timeouts: 80 };

  expect((await Promise.all(names.map(totalsOf))).reduce(addCounts)).toEqual(expected);
  expect(await totalsOf()).toEqual(expected);
  await until("the steps are summed", async () => (await site.sql`select from crawl_totals`).length === 40);
  expect(await totalsOf()).toEqual(expected);
});

test("products are counted, filtered and sorted, and a search takes % as a character", async () => {
  const page = (name, hoursAgo, offer) =>
    productCapture(`https://lamps.example/p/${name}`, Date.now() - hoursAgo * 3_600_000, offer);
  const pages = [
    page("old", 60, { price: "100.00" }),
    page("new", 1, { price: "9.50", brand: "100% Свет" }),
    page("bare", 1, { price: null }),
  ];
  await site.succeed("import", await site.file("lamps.warc.gz", warcOf(pages)));
  const names = async (query) => (await up.api.products.list.query(query)).rows.map((row) => row.name.slice(5));
  const domain = "lamps.example";

  expect(await names({ within: { domain }, sort: "price", direction: "desc" })).toEqual(["old", "new", "bare"]);
  expect(await names({ within: { domain, status: "stale" } })).toEqual(["bare", "old"]);
  expect(await names({ offset: 1, limit: 1 })).toEqual(["new"]);
  expect(await names({ text: "%", within: { domain } })).toEqual(["new"]);
  expect(await names({ text: "Св" })).toEqual(["new"]);
  expect(await names({ text: "сВЕТ lamp\0" })).toEqual(["new"]);
  await expect
    .poll(async () => (await up.api.overview.query()).catalogue, { timeout: 60_000 })
    .toEqual({ products: 3, freshPrices: 1 });
  expect(await names({ brand: "Lumen", status: "stale" })).toEqual(["bare", "old"]);
  expect(await names({ brand: "100% Свет", status: "stale" })).toEqual([]);
  expect((await up.api.products.countStatus.query({ status: "stale" })).rows).toEqual([{ domain, count: 2, of: 3 }]);
});

test("a probe obeys robots.txt, and stops at the first block page", async ({ onTestFinished }) => {
  const paths = [];
  const closed = await serve(onTestFinished, (request, response) =>
    response.end(paths.push(request.url) && "User-agent: *\nDisallow: /"),
  );
  expect(await up.api.shops.probe.mutate({ url: closed, settings: LOCAL })).toMatchObject({
    fault: "robots.txt disallows it.",
    products: [],
  });
  expect(paths).toEqual(["/robots.txt"]);

  const blocking = await startShop(DEMO_SHOPS[0], { products: 5, keepLog: true, switches: { block: true } });
  onTestFinished(blocking.close);
  expect((await up.api.shops.probe.mutate({ url: blocking.url, settings: LOCAL })).blocking).toContain("block page");
  expect(blocking.requests.map(({ path }) => path)).toEqual(["/robots.txt", "/"]);
});

test("a probe sends nothing while the shop's Retry-After lasts", async ({ onTestFinished }) => {
  const paths = [];
  const url = await serve(onTestFinished, (request, response) =>
    response.writeHead(paths.push(request.url) > 1 ? 503 : 404, { "retry-after": "600" }).end(),
  );
  expect((await up.api.shops.probe.mutate({ url, settings: LOCAL })).fault).toBe("It answered with status 503.");
  expect(paths).toEqual(["/robots.txt", "/"]);
});

test("a probe that runs out of time does not say that there is no sitemap", async ({ onTestFinished }) => {
  const url = await serve(onTestFinished, (_, response) => response.end("User-agent: *\nCrawl-delay: 60"));
  expect(await up.api.shops.probe.mutate({ url, settings: LOCAL })).toMatchObject({
    isOutOfTime: true,
    fault: null,
    sitemaps: { files: [], isAbsent: false },
  });
});

test("a probe takes no page for robots.txt, and obeys the rules that come after it", async ({ onTestFinished }) => {
  const paths = [];
  const url = await serve(onTestFinished, (request, response) =>
    response.end(paths.push(request.url) > 2 ? "User-agent: *\nDisallow: /" : '<p>Closed</p><a href="/cart">Cart</a>'),
  );
  expect((await up.api.shops.probe.mutate({ url, settings: LOCAL })).robots.state).toBe("found");
  expect(paths).toEqual(["/robots.txt", "/", "/robots.txt"]);
});

test("a probe of a known shop keeps to its last good robots.txt", async ({ onTestFinished }) => {
  const url = await serve(onTestFinished, (_, response) => response.end("<p>Closed</p>"));
  const { id, name } = await ensureDomain(site.db, new URL(url).host);
  await site.sql`insert into robots (domain_id, host, text, refresh_at) values (${id}, ${name}, ${"User-agent: *\nDisallow: /"}, now())`;
  expect((await up.api.shops.probe.mutate({ url, settings: LOCAL })).fault).toBe("robots.txt disallows it.");
  await up.api.domains.remove.mutate({ domain: name });
});

test("a probe finds products through links where there is no sitemap", async ({ onTestFinished }) => {
  const shop = await startShop(DEMO_SHOPS[0], { products: 30, hasSitemap: false });
  onTestFinished(shop.close);
  const { products, passMs, sitemaps } = await up.api.shops.probe.mutate({ url: shop.url, settings: LOCAL });
  expect(sitemaps.isAbsent).toBe(true);
  expect(passMs).toBeNull();
  expect(products).toHaveLength(3);
});

test("a failed job is listed with its cause until a run succeeds", async () => {
  const failures = async () => (await up.api.jobs.list.query()).find(({ queue }) => queue === "summary").failures;
  await site.sql`alter table crawl_totals rename to hidden_totals`;
  const failure = await until("the job has failed", async () => (await failures())[0]);
  await site.sql`alter table hidden_totals rename to crawl_totals`;
  expect(failure.message).toContain('"crawl_totals" does not exist');

  await up.api.jobs.retry.mutate({ queue: "summary", id: failure.jobId });
  await until("the failure is cleared", async () => (await failures()).length === 0);
});
