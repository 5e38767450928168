import { setListingUnbounded } from "@crawldeck/pipeline/learn/undo-learnt";
import { describe, test } from "vitest";
import { setUpCrawl } from "../support/crawling";
import { listingPage, productPage, range, sitemapOf } from "../support/plain-shop";
import {
  activeRules,
  inQuery,
  NOT_FOUND,
  pagesOf,
  pathOf,
  sessionShop,
  skus,
  skusOf,
  token,
} from "../support/session-shop";

let counter = 0;

describe.concurrent("a fresh session id", () => {
  test.for([
    ["a parameter named like a product's id", inQuery("id")],
    ["a counter", inQuery("n", () => ++counter)],
    ["two short stamps", sessionShop((link, id) => `${link}?k=${id.slice(0, 6)}&v=${id.slice(6, 11)}`, pathOf)],
    ["two parameters", sessionShop((link, id) => `${link}?a=${id}&b=${token()}`, pathOf)],
    [
      "a path parameter",
      sessionShop(
        (link, id) => `${link};sess=${id}`,
        (url) => url.split(";")[0],
      ),
    ],
    [
      "a first segment",
      sessionShop(
        (link, id) => `/(S(${id}))${link}`,
        (url) => url.replace(/^\/\(S\(\w+\)\)/, ""),
      ),
    ],
    [
      "a labelled segment",
      sessionShop(
        (link, id) => `/s/${id}${link}`,
        (url) => url.replace(/^\/s\/\w{32}/, ""),
      ),
    ],
    [
      "a last segment",
      sessionShop(
        (link, id) => `${link.replace(/\/$/, "")}/${id}`,
        (url) => url.replace(/\/\w{32}$/, "") || "/",
      ),
    ],
    [
      "a segment that the shop insists on",
      sessionShop(
        (link, id) => `/${id}${link}`,
        (url) => (url === "/" ? url : /^\/\w{32}(\/.*)/.exec(url)?.[1]),
      ),
    ],
    [
      "a parameter that the shop insists on",
      sessionShop(
        (link, id) => `${link}?k=${id}`,
        (url) => ((url === "/" || url.includes("?k=")) && pathOf(url)) || null,
      ),
    ],
  ])("in %s is learnt, and each product is given once", async ([, answer], { expect, onTestFinished }) => {
    const { shop, crawlHere, domain } = await setUpCrawl(onTestFinished, { answer });
    const rows = await crawlHere(shop.url, { concurrency: 2, maxPages: 300 });
    expect(skus(rows)).toEqual(skusOf(range(0, 5)));
    expect(shop.requests.length).toBeLessThan(80);
    expect(activeRules(await domain())).not.toEqual([]);
  });

  test("is learnt in a large shop behind a small queue", async ({ expect, onTestFinished }) => {
    const answer = (url) => {
      const [, kind, id] = /^\/(p|c)\/(\d+)/.exec(url) ?? [];
      if (!kind && pathOf(url) !== "/") return NOT_FOUND;
      const shown = kind === "c" ? pagesOf(range(id * 30, id * 30 + 30)) : [];
      const links = ["/", ...range(0, 10).map((list) => `/c/${list}`), ...shown].map((link) => `${link}?s=${token()}`);
      return kind === "p" ? productPage(id, { links }) : listingPage(links);
    };
    const { shop, crawlHere } = await setUpCrawl(onTestFinished, { answer });
    const rows = await crawlHere(shop.url, { concurrency: 4, queueCap: 50, maxPages: 1000 });
    expect(skus(rows)).toEqual(skusOf(range(0, 300)));
    expect(shop.requests.length).toBeLessThan(450);
  });

  test("that only a listing shows is learnt in the second pass", async ({ expect, onTestFinished }) => {
    const links = () => pagesOf(range(0, 5)).map((link) => `${link}?s=${token()}`);
    const answer = (url) =>
      url === "/" ? listingPage(links()) : url.startsWith("/p/") ? productPage(url[3]) : NOT_FOUND;
    const { shop, crawlHere } = await setUpCrawl(onTestFinished, { answer });
    for (const _pass of range(0, 3)) expect(skus(await crawlHere(shop.url))).toEqual(skusOf(range(0, 5)));
  });

  test("that stops once the shop's cookie comes back is learnt", async ({ expect, onTestFinished }) => {
    const [withId, bare] = [inQuery("s"), sessionShop((link) => link, pathOf)];
    const answer = (url, { headers }) => {
      const body = (headers.cookie ? bare : withId)(url);
      return body === NOT_FOUND ? body : { body, headers: { "set-cookie": "s=1; Path=/" } };
    };
    const { shop, crawlHere } = await setUpCrawl(onTestFinished, { answer });
    expect(skus(await crawlHere(shop.url))).toEqual(skusOf(range(0, 5)));
  });

  test("is not learnt during an incident", async ({ expect, onTestFinished }) => {
    const { shop, crawlHere, domain } = await setUpCrawl(onTestFinished, { products: 30 });
    await crawlHere(shop.url);
    shop.answer = (url) => (url.startsWith("/p/") ? listingPage([]) : undefined);
    await crawlHere(shop.url);
    shop.answer = (url) =>
      /^\/(p\/|\?|$)/.test(url) ? listingPage([`/?sid=${token()}`, `/?sid=${token()}`]) : undefined;
    await crawlHere(shop.url, { maxPages: (await domain()).totals.fetched + 70, rate: 40, concurrency: 1 });
    expect(shop.requests.filter(({ path }) => path.includes("sid=")).length).toBeGreaterThan(20);
    expect((await domain()).learntUrlRules).toEqual([]);
  });
});

describe.concurrent("a parameter that selects", () => {
  test.for(["variant", "color", "currency", "x"])(
    "survives as ?%s= where only the last product differs",
    async (name, { expect, onTestFinished }) => {
      const choices = (id) => ["a", "b"].map((value) => `/p/${id}?${name}=${value}`);
      const answer = (url) => {
        const id = Number(/^\/p\/(\d+)/.exec(url)?.[1] ?? Number.NaN);
        if (Number.isNaN(id)) return url === "/" ? listingPage(choices(0)) : NOT_FOUND;
        const links = [...choices(id), ...(id < 24 ? choices(id + 1) : [])];
        return productPage(id, { links, price: url === choices(24)[1] ? "99.00" : "20.00" });
      };
      const { shop, crawlHere, domain } = await setUpCrawl(onTestFinished, { answer });
      const rows = await crawlHere(shop.url);
      expect(rows).toHaveLength(50);
      expect(rows.filter(({ product }) => product.price === "99.00")).toHaveLength(1);
      expect((await domain()).learntUrlRules).toEqual([]);
    },
  );

  test("survives where only a sitemap lists it", async ({ expect, onTestFinished }) => {
    const { shop, crawlHere, domain } = await setUpCrawl(onTestFinished);
    const forms = range(0, 45).flatMap((id) => ["a", "b"].map((value) => `${shop.url}/p/${id}?x=${value}`));
    shop.answer = (url) => {
      const id = /^\/p\/(\d+)/.exec(url)?.[1];
      return id ? productPage(id) : url === "/sitemap.xml" ? sitemapOf(forms) : NOT_FOUND;
    };
    expect(await crawlHere(shop.sitemap, { concurrency: 2 })).toHaveLength(90);
    expect((await domain()).learntUrlRules).toEqual([]);
  });

  test("is not taken for a session id among links that change at every request", async ({ expect, onTestFinished }) => {
    const form = (id, choice) => `/p/${id}?variant=${40_000_000 + 10 * id + choice}`;
    let turn = 0;
    const answer = (url) => {
      const id = /^\/p\/(\d+)/.exec(url)?.[1];
      if (!id)
        return url === "/" ? listingPage(range(0, 8).flatMap((each) => [form(each, 0), form(each, 1)])) : NOT_FOUND;
      return productPage(id, { links: [form(++turn % 8, 0)], price: url === form(7, 1) ? "99.00" : "20.00" });
    };
    const { shop, crawlHere, domain } = await setUpCrawl(onTestFinished, { answer });
    expect(await crawlHere(shop.url, { concurrency: 1 })).toHaveLength(16);
    expect((await domain()).learntUrlRules).toEqual([]);
  });

  test("withdraws the rule when a dropped form begins to differ", async ({ expect, onTestFinished }) => {
    let outletPrice = "20.00";
    const forms = range(0, 12).flatMap((id) => ["shop", "outlet"].map((ref) => `/p/${id}?ref=${ref}`));
    const answer = (url) => {
      const id = /^\/p\/(\d+)/.exec(url)?.[1];
      if (!id) return url === "/" ? listingPage(forms) : NOT_FOUND;
      return productPage(id, { price: url.endsWith("outlet") ? outletPrice : "20.00" });
    };
    const { shop, crawlHere, domain } = await setUpCrawl(onTestFinished, { answer });
    await crawlHere(shop.url, { concurrency: 1 });
    expect(await crawlHere(shop.url)).toHaveLength(12);

    outletPrice = "15.00";
    const rows = await crawlHere(shop.url);
    expect(rows.filter(({ product }) => product.price === "15.00")).toHaveLength(12);
    expect(rows.filter(({ url }) => url.endsWith("ref=shop"))).toHaveLength(12);
    await crawlHere(shop.url);
    expect((await domain()).learntUrlRules.map(({ standing }) => standing.state)).toEqual(["withdrawn"]);
  });
});

describe.concurrent("traps", () => {
  const pageOf = (url) => Number(/page[=/](\d+)/.exec(url)?.[1] ?? 1);
  const lists = (shop) => shop.requests.filter(({ path }) => path.startsWith("/all"));
  const shopOf = (list) => (url) =>
    url === "/" ? listingPage(["/all"]) : url.startsWith("/all") ? list(url) : undefined;

  test.for([
    ["repeats its last page", (page) => Math.min(page, 12), (page) => [`/all?page=${page + 1}`]],
    ["goes on empty", (page) => page, (page) => [`/all/page/${page + 1}/`, `/login?back=/all/page/${page}/`]],
    ["starts again", (page) => ((page - 1) % 12) + 1, (page) => [`/all?page=${page + 1}`]],
    ["shows the next five", (page) => page, (page) => range(1, 6).map((step) => `/all?page=${page + step}`)],
  ])(
    "a pager that %s ends, after the one product that the sitemap lacks",
    async ([, shown, next], { expect, onTestFinished }) => {
      const list = shopOf((url) => {
        const page = shown(pageOf(url));
        return listingPage([...(page <= 12 ? pagesOf([page - 1]) : []), ...next(pageOf(url))]);
      });
      const { shop, crawlHere } = await setUpCrawl(onTestFinished, { products: 12 });
      shop.answer = (url) =>
        url === "/sitemap.xml" ? sitemapOf(pagesOf(range(0, 11)).map((path) => shop.url + path)) : list(url);
      expect(skus(await crawlHere(shop.url))).toEqual(skusOf(range(0, 12)));
      expect(lists(shop).length).toBeLessThan(55);
    },
  );

  test("endless pagers end too where a filter's link keeps the page number", async ({ expect, onTestFinished }) => {
    const answer = shopOf((url) => {
      const [page, tone = ""] = [pageOf(url), /tone=(\d)/.exec(url)?.[1]];
      const link = (to, chosen) => `/all?page=${to}${chosen === "" ? "" : `&tone=${chosen}`}`;
      // Only the last filter leads to the last products, on more pages than the others have.
      const shown = page <= (tone === "5" ? 12 : 2) ? pagesOf([page - 1]) : [];
      return listingPage([...shown, link(page + 1, tone), ...range(0, 6).map((other) => link(page, other))]);
    });
    const { shop, crawlHere } = await setUpCrawl(onTestFinished, { products: 12, hasSitemap: false, answer });
    expect(skus(await crawlHere(shop.url, { maxPages: 400 }))).toEqual(skusOf(range(0, 12)));
    // Each of the seven views ends within seven pages of the longest one's first empty page.
    const paths = new Set(lists(shop).map(({ path }) => path));
    expect(paths.size).toBeLessThanOrEqual(1 + 7 * (13 + 7));
    expect(lists(shop).length).toBeLessThanOrEqual(2 * paths.size);
  });

  test("a calendar ends", async ({ expect, onTestFinished }) => {
    const answer = shopOf((url) => {
      const [, year = 2026, month = 1] = /year=(\d+)/.test(url)
        ? [0, +/year=(\d+)/.exec(url)[1], +/month=(\d+)/.exec(url)[1]]
        : [];
      const link = (months) => `/all?month=${(months % 12) + 1}&year=${Math.floor(months / 12)}`;
      const now = year * 12 + month - 1;
      return listingPage([
        "/p/0",
        link(now - 1),
        link(now + 1),
        ...range(1, 8).map((day) => `${link(now)}&day=${day}`),
      ]);
    });
    const { shop, crawlHere } = await setUpCrawl(onTestFinished, { products: 1, answer });
    expect(await crawlHere(shop.url)).toHaveLength(1);
    expect(lists(shop).length).toBeLessThan(90);
  });

  test("filters are bounded once they bring nothing, until an operator frees the listing", async ({
    expect,
    onTestFinished,
  }) => {
    const FACETS = ["brand", "fit", "make", "sort", "tone"];
    const answer = shopOf((url) => {
      const chosen = new URL(url, "http://shop.test").searchParams;
      const links = FACETS.flatMap((name) =>
        range(0, 4).map((value) => `/all?${new URLSearchParams({ ...Object.fromEntries(chosen), [name]: value })}`),
      );
      const shown = range(0, 6).filter((id) => (id + [...chosen.values()].length) % 3 > 0);
      return listingPage([...pagesOf([...shown, ...(url === "/all?tone=3" ? [6] : [])]), ...links]);
    });
    const { shop, site, crawlHere, domain } = await setUpCrawl(onTestFinished, {
      products: 7,
      hasSitemap: false,
      answer,
    });
    expect(skus(await crawlHere(shop.url))).toEqual(skusOf(range(0, 7)));
    expect(lists(shop).length).toBeLessThan(80);
    await setListingUnbounded(site.db, (await domain()).id, `${shop.url}/all`, true);
    shop.requests.length = 0;
    await crawlHere(shop.url, { maxPages: (await domain()).totals.fetched + 120 });
    expect(lists(shop).length).toBeGreaterThan(100);
  });

  test("filters that are the only way to products are all followed, in every pass", async ({
    expect,
    onTestFinished,
  }) => {
    let extra = [];
    const answer = shopOf((url) => {
      const { fit, tone } = Object.fromEntries(new URL(url, "http://shop.test").searchParams);
      if (tone) return listingPage(pagesOf([fit * 10 + +tone, ...(url === "/all?fit=7&tone=7" ? extra : [])]));
      return listingPage(range(0, 8).map((value) => (fit ? `${url}&tone=${value}` : `/all?fit=${value}`)));
    });
    const { shop, crawlHere } = await setUpCrawl(onTestFinished, { products: 100, hasSitemap: false, answer });
    expect(await crawlHere(shop.url)).toHaveLength(64);
    extra = [99];
    expect(await crawlHere(shop.url)).toHaveLength(65);
    expect(lists(shop).filter(({ path }) => path.includes("tone="))).toHaveLength(2 * 64);
  });
});
