import { describe, test } from "vitest";
import { createInstallation } from "../support/installation";
import { localCrawler } from "../support/local-crawl";
import { listingPage, productPage, range, redirectTo, sitemapOf, startPlainShop } from "../support/plain-shop";

const PRODUCTS = range(0, 6).map((id) => `/p/${id}`);
const cookieOf = ({ headers }, name) => new RegExp(`(?:^|; )${name}=([^;]*)`).exec(headers.cookie ?? "")?.[1];
const setting = (reply, ...cookies) => {
  const whole = typeof reply === "string" ? { body: reply } : reply;
  return { ...whole, headers: { ...whole.headers, "set-cookie": cookies } };
};

async function setUp(onTestFinished, answer) {
  const site = await createInstallation(onTestFinished);
  const shop = await startPlainShop(onTestFinished, { products: PRODUCTS.length, hasSitemap: false, answer });
  const { crawl } = await localCrawler(site);
  const prices = async (settings, start = shop.url) =>
    (await crawl(start, settings)).products.map(({ product }) => Number(product.price));
  return { site, shop, prices };
}

/** Its prices are 10 with a session in the first currency, 20 in another, and 30 with no session. */
function sessionShop(home, more) {
  const sessions = new Map();
  return (path, request) => {
    const session = sessions.get(cookieOf(request, "visit"));
    const id = /^\/p\/(\d)$/.exec(path)?.[1];
    if (id) return productPage(id, { price: session?.price ?? "30" });
    if (path !== "/") return more?.(path, session ?? {});
    if (session) return listingPage(home);
    sessions.set(`hush${sessions.size}`, { price: "10" });
    return setting(listingPage(home), `visit=hush${sessions.size - 1}; Path=/; HttpOnly`);
  };
}

describe.concurrent("the cookie jar", () => {
  test("holds the start page's cookies for one pass, across runs, and shows them nowhere", async ({
    expect,
    onTestFinished,
  }) => {
    const other = await startPlainShop(onTestFinished);
    const robots = { type: "text/plain", body: `User-agent: *\nDisallow:\nSitemap: ${other.sitemap}` };
    const { site, shop, prices } = await setUp(
      onTestFinished,
      sessionShop(PRODUCTS, (path) => (path === "/robots.txt" ? robots : undefined)),
    );
    const tablesWithCookie = async () => {
      const tables = await site.sql`select tablename from pg_tables where schemaname = current_schema()`;
      const found = [];
      for (const { tablename } of tables)
        if ((await site.sql`select from ${site.sql(tablename)} t where t::text like '%hush%'`).length > 0)
          found.push(tablename);
      return found;
    };

    await prices({ maxPages: 2 });
    expect(await tablesWithCookie()).toEqual(["cookie_jars"]);
    expect(await prices()).toEqual(Array(6).fill(10));
    expect(await tablesWithCookie()).toEqual([]);
    expect(await prices()).toEqual(Array(6).fill(10));

    const sent = shop.productRequests().map((request) => cookieOf(request, "visit"));
    expect(sent).toEqual([...Array(6).fill("hush0"), ...Array(6).fill("hush1")]);
    expect(other.countOf("/sitemap.xml")).toBe(2);
    expect(other.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
  });

  test("can be switched off, and yields to a configured cookie", async ({ expect, onTestFinished }) => {
    const { shop, prices } = await setUp(onTestFinished, (path) =>
      path === "/"
        ? setting(
            listingPage(["/p/1"]),
            "town=1",
            "seen=1",
            "odd=a\tb",
            "gone=1; Max-Age=0",
            "x=1; Path=/cart",
            "y=1; Domain=other.test",
          )
        : undefined,
    );
    await prices({ cookies: { town: "7" } });
    await prices({ cookieJar: false });
    expect(shop.productRequests().map(({ headers }) => headers.cookie)).toEqual(["seen=1; town=7", "town=7"]);
  });

  test.for(["/money/set?currency=chf", "/x/2"])(
    "%s does not change later pages",
    async (link, { expect, onTestFinished }) => {
      const answer = sessionShop([link, "/all"], (path, session) => {
        if (path === "/all") return listingPage(PRODUCTS);
        if (path !== link) return undefined;
        session.price = "20";
        return setting(redirectTo("/", 302), "money=chf; Path=/");
      });
      const { shop, prices } = await setUp(onTestFinished, answer);
      expect(await prices()).toEqual(Array(6).fill(10));
      expect(shop.countOf(link)).toBe(1);
      expect(shop.requests.filter((request) => cookieOf(request, "money"))).toEqual([]);
    },
  );

  test("nor does a page that is shown in another currency", async ({ expect, onTestFinished }) => {
    const answer = sessionShop(["/all?currency=chf", "/all"], (path, session) => {
      if (path.includes("chf")) session.price = "20";
      return path.startsWith("/all") ? listingPage(PRODUCTS) : undefined;
    });
    expect(await (await setUp(onTestFinished, answer)).prices()).toEqual(Array(6).fill(10));
  });

  const SWITCHES = {
    "a label": ['<a href="/x/2">Canada</a>', listingPage(["/a", "/b"])],
    "a picker": ['<p class="store-switcher"><a href="/x/2">Leeds</a></p>', listingPage(["/a", "/b"])],
    "a dead end": ['<a href="/x/2">Leeds</a>', listingPage(["/"])],
    "a redirect": ['<a href="/x/2">Leeds</a>', redirectTo("/all", 302)],
  };
  test.for(Object.keys(SWITCHES))("nor a link that only %s gives away", async (sign, { expect, onTestFinished }) => {
    const [link, reply] = SWITCHES[sign];
    const shop = sessionShop([], (path, session) => {
      if (path === "/all") return listingPage(PRODUCTS);
      if (path !== "/x/2") return undefined;
      session.price = "20";
      return reply;
    });
    const home = `${link} <a href="/all">All</a> <a href="/p/1">Jersey</a>`;
    const { prices } = await setUp(onTestFinished, (path, request) => {
      const answer = shop(path, request);
      return path === "/" ? { headers: answer.headers, body: home } : answer;
    });
    expect(await prices({ concurrency: 1 })).toEqual(Array(6).fill(10));
  });

  describe.for(["/sale", "/p/2"])("nor does an ordinary page such as %s, which only the prices give away", (page) => {
    test.for([1, 4])("at a concurrency of %i", async (concurrency, { expect, onTestFinished }) => {
      const shop = sessionShop([], (path) => (path === "/sale" ? listingPage(PRODUCTS) : undefined));
      const inFrancs = new Set();
      const { prices } = await setUp(onTestFinished, (path, request) => {
        const [answer, session] = [shop(path, request), cookieOf(request, "visit")];
        if (path === "/") return { headers: answer.headers, body: '<a href="/sale">Lamps from €10.00</a>' };
        const isChanged = inFrancs.has(session) && path.startsWith("/p/");
        if (path === page) inFrancs.add(session);
        return isChanged ? productPage(path.slice(3), { price: "20" }).replace("EUR", "CHF") : answer;
      });
      expect(await prices({ concurrency })).toEqual(Array(6).fill(10));
    });
  });

  test("a product that has a currency of its own keeps it", async ({ expect, onTestFinished }) => {
    const home = setting(`${listingPage(PRODUCTS)}<p>Lamps from €10.00</p>`, "visit=1; Path=/");
    const { shop, prices } = await setUp(onTestFinished, (path) => {
      if (path === "/") return home;
      return path === "/p/3" ? productPage(3, { price: "20" }).replace("EUR", "CHF") : undefined;
    });
    expect((await prices({ concurrency: 1 })).sort()).toEqual([10.5, 11.5, 12.5, 14.5, 15.5, 20]);
    expect(shop.countOf("/p/3")).toBe(2);
  });

  const GATES = {
    "a test in the query": (path) => setting(redirectTo(`${path}?test=1`, 302), "ok=1; Path=/"),
    "the same URL": (path) => setting(redirectTo(path, 307), "ok=1; Path=/"),
    "a meta refresh": () => setting('<meta http-equiv="refresh" content="0">', "ok=1; Path=/"),
    "a page that names the way back": (path) =>
      path.startsWith("/in?")
        ? setting(redirectTo(decodeURIComponent(path.slice(6)), 302), "ok=1; Path=/")
        : redirectTo(`/in?u=${encodeURIComponent(path)}`, 302),
    "a page that reads the way back from a cookie": (path, request) =>
      path === "/in"
        ? setting(redirectTo(cookieOf(request, "back"), 302), "ok=1; Path=/")
        : setting(redirectTo("/in", 302), `back=${path}; Path=/`),
  };
  test.for(Object.keys(GATES))("passes a gate by %s", async (gate, { expect, onTestFinished }) => {
    const { shop, prices } = await setUp(onTestFinished, (path, request) => {
      if (path === "/sitemap.xml") return sitemapOf(PRODUCTS.map((each) => shop.url + each));
      return path === "/robots.txt" || cookieOf(request, "ok") ? undefined : GATES[gate](path, request);
    });
    expect(await prices({ concurrency: 2 }, shop.sitemap)).toHaveLength(6);
    expect(shop.productRequests().length).toBeLessThanOrEqual(6 + 3);
  });

  test("a start page may pass through a gate that gives no sign of being one", async ({ expect, onTestFinished }) => {
    const { prices } = await setUp(onTestFinished, (path, request) => {
      if (path === "/in") return setting(redirectTo("/", 302), "ok=1");
      return path === "/robots.txt" || cookieOf(request, "ok") ? undefined : redirectTo("/in", 302);
    });
    expect([(await prices()).length, (await prices()).length]).toEqual([6, 6]);
  });

  test("a session that ends costs no page, and a gate that never opens ends", async ({ expect, onTestFinished }) => {
    const { site, shop, prices } = await setUp(onTestFinished, (path, request) => {
      if (path === "/") return setting(listingPage(["/p/1", "/p/2"]), "visit=old");
      if (path === "/p/2") return setting(redirectTo(path, 302), `visit=${shop.requests.length}; Path=/`);
      const isRefused = path === "/p/1" && cookieOf(request, "visit") !== "new";
      return isRefused ? setting(redirectTo(path, 302), "visit=new; Path=/") : undefined;
    });
    expect(await prices()).toHaveLength(1);
    expect(shop.countOf("/p/2")).toBeLessThanOrEqual(5);
    expect(await site.sql`select cause from urls where state = 'dead'`).toEqual([{ cause: "redirect-loop" }]);
  });
});
