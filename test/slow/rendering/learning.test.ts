import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { listRuleVersions } from "@crawldeck/db/rules/find";
import { publishRules } from "@crawldeck/db/rules/publish";
import { renderingStateOf } from "@crawldeck/model/rendering";
import { describe, expect, test } from "vitest";
import { setUpCrawl } from "../../support/crawling";
import { findChromium } from "../../support/find-chromium";
import { productPage, range } from "../../support/plain-shop";
import { jsonLines } from "../../support/run-cli";
import { ASK_FOR_PRICE, json, priceOf, scriptedPage, startScriptedShop } from "../../support/scripted-shop";

const idIn = (url) => Number(/\d+$/.exec(url)[0]);
const centsOf = (id) => Math.round(priceOf(id) * 100);
const pricesOf = (rows) => Object.fromEntries(rows.map(({ url, product }) => [idIn(url), product?.price]));
const truePrices = (count) => Object.fromEntries(range(0, count).map((id) => [id, priceOf(id)]));

async function setUp(onFinished, options) {
  const { crawl, site, domain } = await setUpCrawl(onFinished);
  const shop = await startScriptedShop(onFinished, options);
  return {
    shop,
    site,
    crawl: (start = shop.sitemap) => crawl(start, "--render", "--rate", options.products > 1000 ? "5000" : "60"),
    domain: () => domain(shop),
    rendered: async () => (await domain(shop)).totals.rendered ?? 0,
    versions: async () => listRuleVersions(site.db, (await domain(shop)).id),
    /** All that was ever seen, and so all that can have been published. */
    history: async () => jsonLines(await site.succeed("export", "--history")),
  };
}

describe.skipIf(!findChromium())("rendering a few pages and fetching the rest", { timeout: 240_000 }, () => {
  test("2,000 products come out right, with under 5% rendered", async ({ onTestFinished }) => {
    const { shop, crawl, rendered, versions, domain } = await setUp(onTestFinished, { products: 2000 });

    const rows = await crawl(shop.url);

    expect(pricesOf(rows)).toEqual(truePrices(2000));
    expect(new Set(rows.map(({ product }) => product.currency))).toEqual(new Set(["EUR"]));
    expect(await rendered()).toBeLessThan(100);
    // The sample goes on.
    expect(await rendered()).toBeGreaterThan(15);
    expect(await versions()).toMatchObject([
      { rules: { requests: { data1: { url: "/api/offer/{id}" } }, fields: { price: { path: "cents", cents: true } } } },
    ]);
    expect(renderingStateOf((await domain()).rendering)).toBe("request");
  });

  const v2 = 'show((await (await fetch("/api/v2/offer?item=" + id)).json()).offer.amount);';
  const staleOffer = (id) => json({ id, cents: centsOf(id) + 300, currency: "EUR" });
  const CHANGES = {
    "answers 404": { code: v2, old: () => ({ status: 404, body: "Gone" }) },
    "fails with 500": { code: v2, old: () => ({ status: 500, body: "Broken" }) },
    "changes its shape": {
      code: 'show((await (await fetch("/api/offer/" + id)).json()).offer.amount);',
      old: (id) => json({ id, cents: 499, offer: { amount: priceOf(id) }, currency: "EUR" }),
    },
    "changes its unit, and nothing else": {
      code: ASK_FOR_PRICE.replace(" / 100", ""),
      old: (id) => json({ id, cents: centsOf(id) / 100, currency: "EUR" }),
    },
    "goes stale, as a script at the same address asks elsewhere": { code: v2, old: staleOffer },
    "goes stale, as the pages' own script asks elsewhere": { code: v2, old: staleOffer, isInline: true },
  };
  test.for(Object.keys(CHANGES))(
    "no wrong price gets through when the request %s",
    async (name, { onTestFinished }) => {
      const { code, old, isInline } = CHANGES[name];
      const { shop, crawl, rendered, versions, history } = await setUp(onTestFinished, { products: 200 });
      const hasChanged = () => shop.code === code;
      const offersAsked = () => shop.requests.filter(({ path }) => path.startsWith("/api/offer/")).length;
      const sentSinceChange = new Set();
      shop.override = (path) => {
        const id = idIn(`0${path.replace(/\D+$/, "")}`);
        if (path.startsWith("/p/") && offersAsked() > 40) shop.code = code;
        if (path.startsWith("/p/") && hasChanged()) sentSinceChange.add(id);
        if (path.startsWith("/p/") && isInline) return scriptedPage(id, shop.code);
        if (path.startsWith("/api/v2/")) return json({ offer: { amount: priceOf(id), currency: "EUR" } });
        // A page that was sent with the old script in it would show any browser what the old request gives.
        if (path.startsWith("/api/offer/") && hasChanged() && (!isInline || sentSinceChange.has(id))) return old(id);
      };

      const rows = await crawl();

      expect(pricesOf(rows)).toEqual(truePrices(200));
      expect((await history()).filter(({ url, product }) => product?.price !== priceOf(idIn(url)))).toEqual([]);
      expect(await versions()).toHaveLength(2);
      expect(await rendered()).toBeLessThan(50);
    },
  );

  test("pages that a stale request read with no sign are fetched again, once a sample shows it", async ({
    onTestFinished,
  }) => {
    const code = `if ((await (await fetch("/api/offer/" + id, { headers: { accept: "text/x-browser" } })).json()).moved) { ${v2} } else { ${ASK_FOR_PRICE} }`;
    const { shop, crawl } = await setUp(onTestFinished, { products: 200, code });
    const pagesAsked = () => shop.requests.filter(({ path }) => path.startsWith("/p/")).length;
    shop.override = (path, { headers }) => {
      const id = idIn(`0${path.replace(/\D+$/, "")}`);
      if (path.startsWith("/api/v2/")) return json({ offer: { amount: priceOf(id), currency: "EUR" } });
      if (headers.accept === "text/x-browser") return json({ moved: pagesAsked() > 40 });
      if (path.startsWith("/api/offer/") && pagesAsked() > 40) return staleOffer(id);
    };
    expect(pricesOf(await crawl())).toEqual(truePrices(200));
  });

  test("a sale and a sold-out product that the first pages lacked are not lost, nor the operator's rules", async ({
    onTestFinished,
  }) => {
    const isOnSale = (id) => id % 40 === 39;
    const isSoldOut = (id) => id % 50 === 27;
    const code = `
      const body = JSON.stringify({ query: "query($id:Int){offer(id:$id){list}}", variables: { id: Number(id) } });
      const headers = { "content-type": "application/json", "x-shop": "lamps" };
      const { data } = await (await fetch("/graphql?_=" + Date.now(), { method: "POST", headers, body })).json();
      show((data.final / 100).toFixed(2));
      if (data.list > data.final) document.querySelector(".price").insertAdjacentHTML("beforebegin", "<del>€" + (data.list / 100).toFixed(2) + "</del>");
      document.querySelector(".price").insertAdjacentHTML("afterend", '<p class="stock">' + (data.soldOut ? "Out of stock" : "In stock") + "</p>");
      if (data.soldOut) document.querySelector("button").remove();`;
    async function override(path, request) {
      if (!path.startsWith("/graphql")) return undefined;
      const { id } = JSON.parse(Buffer.concat(await request.toArray())).variables;
      if (typeof id !== "number" || request.headers["x-shop"] !== "lamps") return { status: 400 };
      return json({
        data: { list: centsOf(id) + (isOnSale(id) ? 500 : 0), final: centsOf(id), soldOut: isSoldOut(id) },
      });
    }
    const { shop, site, crawl, rendered, versions } = await setUp(onTestFinished, { products: 300, code, override });
    const own = { fields: { brand: { css: "h1", pattern: "^\\w+" } } };
    await publishRules(site.db, (await ensureDomain(site.db, shop.domain)).id, own, { author: "operator" });

    const rows = await crawl();

    const read = rows.map(({ url, product: { price, regularPrice, availability, currency, brand } }) => [
      idIn(url),
      { price, regularPrice, availability, currency, brand },
    ]);
    const shown = range(0, 300).map((id) => [
      id,
      {
        ...{ price: priceOf(id), regularPrice: isOnSale(id) ? ((centsOf(id) + 500) / 100).toFixed(2) : null },
        ...{ availability: isSoldOut(id) ? "out_of_stock" : "in_stock", currency: "EUR", brand: "Lamp" },
      },
    ]);
    expect(Object.fromEntries(read)).toEqual(Object.fromEntries(shown));
    expect((await versions())[0].rules).toMatchObject(own);
    expect(await rendered()).toBeLessThan(40);
  });

  test("where no request can be learnt, every product page is rendered", async ({ onTestFinished }) => {
    const code = ASK_FOR_PRICE.replace('"/api/offer/" + id', '"/signed/" + btoa(id * 7)');
    const override = (path) =>
      path.startsWith("/signed/") ? json({ cents: centsOf(atob(path.slice(8)) / 7) }) : undefined;
    const { crawl, rendered, versions, domain } = await setUp(onTestFinished, { products: 12, code, override });

    expect(pricesOf(await crawl())).toEqual(truePrices(12));

    expect(await rendered()).toBe(12);
    expect(await versions()).toEqual([]);
    const { rendering } = await domain();
    expect(renderingStateOf(rendering)).toBe("browser");
    expect(rendering.setback.reason).toMatch(/follows from the plain page/);
  });

  test("listings that scripts draw are rendered for their links, and products that need no browser are not", async ({
    onTestFinished,
  }) => {
    const listing = (from) => `<!doctype html><title>Lamps</title><ul id="list"></ul><script>
      for (let id = ${from}; id < ${from + 20}; id++) list.innerHTML += '<li><a href="/p/' + id + '">Lamp</a>';
      if (${from} < 80) list.innerHTML += '<li><a href="/all/${from + 20}">Next</a>';</script>`;
    function override(path) {
      if (path.startsWith("/p/"))
        return productPage(idIn(path), { price: priceOf(idIn(path)), head: "<script>var seen = 1</script>" });
      return path.startsWith("/all/") ? listing(idIn(path)) : { status: 404 };
    }
    const { shop, crawl, rendered } = await setUp(onTestFinished, { override });

    expect(pricesOf(await crawl(`${shop.url}/all/0`))).toEqual(truePrices(100));

    expect(await rendered()).toBe(5 + 5);
  });
});
