import { readFile } from "node:fs/promises";
import { describe, test } from "vitest";
import { FAST } from "../../support/crawling";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices } from "../../support/local-services";
import { range, redirectTo } from "../../support/plain-shop";
import { productCapture, responseCapture } from "../../support/shop-history";
import { until } from "../../support/until";
import { pageOf, usualPrice, watchShop } from "../../support/watched-shop";

const priceAt = async (watched, path) => (await watched.products()).find(({ url }) => url.endsWith(path)).product.price;
const each = (change) => (_, n) => (n >= 0 ? pageOf(n, change(n)) : undefined);

describe.for(["crawl", "up"])("under %s", { concurrent: true }, (mode) => {
  test("sales, a lone jump and turnover get through in their pass, with no alert", async ({
    expect,
    onTestFinished,
  }) => {
    const watched = await watchShop(onTestFinished, mode);
    const sale = await watched.pass(each((n) => ({ price: 0.7 * usualPrice(n) })));
    expect([sale.requests, await priceAt(watched, "/p/10")]).toEqual([30, "35.00"]);
    await watched.pass();
    const clearance = await watched.pass(each((n) => ({ price: 0.2 * usualPrice(n), was: usualPrice(n) })));
    expect([clearance.requests, await priceAt(watched, "/p/10")]).toEqual([30, "10.00"]);

    const lone = { "/p/10": pageOf(10, { price: 200 }), "/p/11": { status: 404 }, "/p/12": "<h1>Not here</h1>" };
    await watched.pass();
    await watched.pass((path) => lone[path]);
    expect([await priceAt(watched, "/p/10"), await watched.states()]).toEqual(["200.00", { current: 28, gone: 2 }]);
    expect(await watched.alerts()).toEqual([]);
    const [first] = await watched.site
      .sql`select min(observed_at) as at from observations where product->>'price' = '200.00'`;
    expect(await watched.site.sql`select from_at as at from price_runs where price = '200.00'`).toEqual([first]);
    expect((await watched.feed()).findLast(({ url }) => url.endsWith("/p/10"))).toMatchObject({
      previous: { product: { price: "50.00" } },
      changedFields: ["price"],
    });
  });

  test("a move to new URLs needs nobody, and takes the price history along", async ({ expect, onTestFinished }) => {
    const watched = await watchShop(onTestFinished, mode);
    await watched.pass(
      (path, n) => (path.startsWith("/p/") ? redirectTo(`/lamps/${n}`) : undefined),
      range(0, 30).map((n) => `/lamps/${n}`),
    );
    const products = await watched.products();
    expect(products.map(({ url, state }) => `${url.split("/")[3]} ${state}`)).toEqual(Array(30).fill("lamps current"));
    expect(await watched.alerts()).toEqual([]);
    expect(
      await watched.site.sql`select from price_runs join products using (url_key) where not is_alias`,
    ).toHaveLength(60);
  });

  test("a change of currency and a seasonal delisting each take one accept", async ({ expect, onTestFinished }) => {
    const watched = await watchShop(onTestFinished, mode);
    const inZloty = each((n) => ({ price: 4 * usualPrice(n), currency: "PLN" }));
    await watched.pass(inZloty);
    await watched.accept();
    expect([await watched.states(), await priceAt(watched, "/p/10")]).toEqual([{ current: 30 }, "200.00"]);

    const seasonal = (path, n) => (n % 2 ? { status: 404 } : inZloty(path, n));
    await watched.pass(seasonal);
    await watched.accept();
    await watched.pass(seasonal);
    expect(await watched.states()).toEqual({ current: 15, gone: 15 });
    expect((await watched.alerts()).map(({ resolution }) => resolution)).toEqual(["accepted", "accepted"]);

    await watched.pass((_, n) => (n >= 0 ? { status: 404 } : undefined));
    expect((await watched.alerts()).filter(({ resolvedAt }) => !resolvedAt)).toMatchObject([{ kind: "catalogue" }]);
  });
});

test("a price that jumps across a move to another host is held there", async ({ expect, onTestFinished }) => {
  const [site, pool] = [await createInstallation(onTestFinished), createTestPool()];
  onTestFinished(() => pool.close());
  const { take } = await localServices(site, pool);
  const moved = (n) => `https://new.example/p/${n}`;
  const old = (n) => `https://old.example/p/${n}`;
  await take([0, 1].map((n) => productCapture(old(n), "2026-03-13T10:00Z", { price: "50.00" })));
  await take(["52.00", "5000.00"].map((price, n) => productCapture(moved(n), "2026-03-14T10:00Z", { price })));
  await take([0, 1].map((n) => responseCapture(old(n), "2026-03-14T10:01Z", 301, "", { location: moved(n) })));
  expect(
    await site.sql`select url, product->>'price' as price, suspicion->>'reason' as reason from products where not is_alias order by url`,
  ).toEqual([
    { url: moved(0), price: "52.00", reason: null },
    { url: moved(1), price: "50.00", reason: "price-jump" },
  ]);
  expect(await site.sql`select from price_runs where price = '5000.00'`).toEqual([]);
});

describe.concurrent("the crawl command", () => {
  test("keeps an earlier file and names the cause, and a kill loses no hold", async ({ expect, onTestFinished }) => {
    const { shop, site, states, oddPrices, feed, alerts } = await watchShop(onTestFinished, "crawl");
    const out = await site.file("products.jsonl", "earlier\n");
    const usual = shop.answer;
    shop.answer = (path, request) =>
      each((n) => ({ price: 10 * usualPrice(n) }))(path, Number(path.split("/p/")[1])) ?? usual(path, request);
    const killed = site.spawn(["crawl", shop.sitemap, "--allow-private", "--rate", "10"]);
    await until("a price is held", async () => (await states()).held);
    await killed.stop("SIGKILL");
    await site.sql`update domains set leased_until = null, run_until = now()`;

    const { status, stderr } = await site.run("crawl", shop.sitemap, ...FAST, "--out", out);
    expect([status, await readFile(out, "utf8")]).toEqual([1, "earlier\n"]);
    expect(stderr).toMatch(
      /Held\s+Missing.*\n\S+\s+30\s+30\s+0\s+0\s+30\s+0.*\n\s+the pass before\s+30\s+30\s+30\s+30\s+0/,
    );
    expect(stderr).toMatch(`30 of 30 products are held since`);
    expect(stderr).toMatch(`crawldeck alerts accept ${(await alerts())[0].id}`);
    expect([await oddPrices(), (await feed()).length, (await alerts()).length]).toEqual([[], 30, 1]);
  });

  test("a shop that has never shown a product raises an alert, and a cut-short sitemap is counted", async ({
    expect,
    onTestFinished,
  }) => {
    const watched = await watchShop(onTestFinished, "crawl", 0);
    expect(await watched.alerts()).toMatchObject([
      { kind: "catalogue", summary: expect.stringContaining("no product has been found") },
    ]);
    const { failures } = await watched.pass(() => '<div id="app"></div><script src="/app.js"></script>');
    expect(failures).toEqual([expect.stringContaining("drawn by scripts")]);
    const cut = `<urlset><url><loc>${watched.shop.url}/p/1</loc></url><url><loc>${watched.shop.url}/p/`;
    const { reports } = await watched.pass((path) =>
      path === "/sitemap.xml" ? { type: "application/xml", body: cut } : undefined,
    );
    expect(reports[0].coverage).toMatchObject({ listed: 1, products: 1, new: 1, brokenSitemaps: 1 });
    expect(await watched.alerts()).toMatchObject([{ resolution: "recovered" }]);
  });
});
