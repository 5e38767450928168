import { randomBytes } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser";
import { findChromium } from "../support/find-chromium";
import { createInstallation } from "../support/installation";
import { startRelay } from "../support/own-crawlers/relay";
import { crawlerMachine, installCrawler, python } from "../support/own-crawlers/run";
import { listingPage, range, redirectTo, startPlainShop } from "../support/plain-shop";
import { jsonLines } from "../support/run-cli";
import { until } from "../support/until";

const TOKEN = "a-token-that-must-stay-secret";
const CRAWLERS = python ? ["scrapy", "crawlee"] : ["crawlee"];
const priceOf = (id) => `${20 + id * 3}.50`;

const lampPage = (name, price, { kind = "plain", more = "" } = {}) =>
  `<!doctype html><title>${name}</title><h1 data-kind="${kind}">${name}</h1><p>€<span class="price">${price}</span></p>
  <button>Add to cart</button>${more}`;

function startLampShop(onFinished, products, more = () => "") {
  return startPlainShop(onFinished, {
    async answer(path) {
      if (path === "/") return listingPage(range(0, products).map((id) => `/p/${id}`));
      const id = Number(/^\/p\/(\d+)$/.exec(path)?.[1]);
      return id < products ? lampPage(`Lamp ${id}`, priceOf(id), { more: await more(id) }) : undefined;
    },
  });
}

async function pricesIn(site, shop) {
  const rows = jsonLines(await site.succeed("export", "--domain", shop.domain));
  return Object.fromEntries(rows.map(({ url, product }) => [new URL(url).pathname, product.price]));
}
const allPrices = (products) => Object.fromEntries(range(0, products).map((id) => [`/p/${id}`, priceOf(id)]));

let site;
let up;
beforeAll(async () => {
  expect(await installCrawler()).toEqual({ status: 0, log: "" });
  site = await createInstallation();
  up = await site.start(["up"]);
});
afterAll(() => site?.close());

test.concurrent("stopping Crawldeck for 20 s loses nothing, though the crawls end meanwhile", async ({
  onTestFinished,
}) => {
  const [products, beforeOutage] = [150, 40];
  const site = await createInstallation(onTestFinished);
  const first = await site.start(["up"]);
  const outage = {};
  const hasStopped = new Promise((resolve) => Object.assign(outage, { resolve }));
  // Large pages that do not pack.
  const filler = `<!-- ${randomBytes(450_000).toString("base64")} -->`;
  const more = (id) => (id < beforeOutage ? "" : hasStopped.then(() => filler));
  const machine = crawlerMachine(onTestFinished, { CRAWLDECK_URL: first.url });
  const shops = await Promise.all(CRAWLERS.map(() => startLampShop(onTestFinished, products, more)));
  const fifo = ["-s", "SCHEDULER_MEMORY_QUEUE=scrapy.squeues.FifoMemoryQueue", "-L", "INFO"];
  const crawls = CRAWLERS.map((name, n) => machine[name](shops[n].url, { args: name === "scrapy" ? fifo : [] }));

  const domainsWithProducts = () => site.sql`select distinct domain_id from products`;
  await until("each crawler has sent products", async () => (await domainsWithProducts()).length === shops.length);
  await first.stop("SIGKILL");
  outage.resolve();
  const fetchedOf = (shop) => new Set(shop.productRequests().map(({ path }) => path)).size;
  const haveFetchedAll = () => shops.every((shop) => fetchedOf(shop) === products);
  await Promise.all([sleep(20_000), until("the crawls have gone on to their end", haveFetchedAll)]);
  const spooled = () => readdirSync(machine.spool, { recursive: true }).filter((name) => name.includes(".json"));
  expect(spooled().length).toBeGreaterThan(10 * shops.length);
  await site.start(["up", "--port", new URL(first.url).port]);

  for (const [n, { status, log }] of (await Promise.all(crawls)).entries()) {
    expect(status).toBe(0);
    expect(log).toContain("Crawldeck takes no pages now");
    expect(log).not.toMatch(/were not sent|did not reach/);
    expect(await pricesIn(site, shops[n])).toEqual(allPrices(products));
  }
  expect(await site.sql`select count(*)::int from observations`).toEqual([{ count: shops.length * (products + 1) }]);
  expect(spooled()).toEqual([]);
});

test.concurrent.skipIf(!python)(
  "a spider fills the dashboard; its broken selector raises an alert, and a replay shows the lost prices",
  async ({ onTestFinished }) => {
    const products = 60;
    const shop = await startLampShop(onTestFinished, products);
    const machine = crawlerMachine(onTestFinished, { CRAWLDECK_URL: up.url });
    const alerts = async () => (await site.json("alerts")).alerts.filter(({ domain }) => domain === shop.domain);

    expect((await machine.scrapy(shop.url)).log).toContain(`'crawldeck/sent': ${products + 1}`);
    expect(await pricesIn(site, shop)).toEqual(allPrices(products));
    await expectInDashboard(onTestFinished, shop);
    expect(await alerts()).toEqual([]);

    await machine.scrapy(shop.url, { args: ["-a", "selector=.cost"] });
    const alert = await until("the alert fires", async () => (await alerts())[0]);
    expect(alert).toMatchObject({ kind: "fill-rate", field: "price", severity: "critical" });

    const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
    const scope = ["--domain", shop.domain, "--from", day(-1), "--to", day(0), "--missing", "price"];
    expect((await site.json("replay", ...scope)).fields.price).toMatchObject({ gained: products, lost: 0, changed: 0 });
    await site.succeed("repair", String(alert.id));
    expect(await pricesIn(site, shop)).toEqual(allPrices(products));
    expect(shop.productRequests()).toHaveLength(2 * products);
  },
);

test.concurrent("a Crawlee crawler fills the dashboard", async ({ onTestFinished }) => {
  const shop = await startLampShop(onTestFinished, 20);
  await crawlerMachine(onTestFinished, { CRAWLDECK_URL: up.url }).crawlee(shop.url);

  expect(await pricesIn(site, shop)).toEqual(allPrices(20));
  await expectInDashboard(onTestFinished, shop);
});

async function expectInDashboard(onFinished, shop) {
  if (!hasChromium) return;
  const { page } = await openBrowser(up.url, onFinished);
  await page.goto(`/products?domain=${shop.domain}`);
  await page
    .getByRole("row")
    .filter({ hasText: /Lamp \d+.*\d+\.50/ })
    .nth(19)
    .waitFor();
}

test.concurrent.skipIf(!hasChromium)(
  "a browser crawler sends the page that its scripts drew",
  async ({ onTestFinished }) => {
    const more = `<script>history.replaceState(0, "", "?seen"); document.querySelector(".price").append(90 + ".50")</script>`;
    const shop = await startPlainShop(onTestFinished, { answer: () => lampPage("Lamp", "", { more }) });
    const relay = await startRelay(onTestFinished, up.url);
    const url = `${shop.url}/p/1`;
    await crawlerMachine(onTestFinished, { CRAWLDECK_URL: relay.url }).crawlee(url, { args: [findChromium()] });

    const body = expect.stringContaining('"price">90.50<');
    expect(relay.captures).toMatchObject([{ url, status: 200, body, product: { title: "Lamp", price: "90.50" } }]);
  },
);

test.concurrent.skipIf(!python)("a look at a page in Scrapy's shell is no visit", async ({ onTestFinished }) => {
  const shop = await startLampShop(onTestFinished, 1);
  const middleware = 'SPIDER_MIDDLEWARES={"crawldeck_scrapy.CrawldeckMiddleware": 10}';
  const machine = crawlerMachine(onTestFinished, { CRAWLDECK_URL: up.url });
  const settings = ["-s", middleware, "-s", "TELNETCONSOLE_ENABLED=0"];
  const { log } = await machine.scrapyCommand(["shell", `${shop.url}/p/0`, "-c", "response.text", ...settings]);

  expect(log).toContain("Lamp 0");
  expect(log).not.toContain("[crawldeck]");
});

const KINDS = ["item", "typed", "cents", "dropped", "related", "teaser", "fails", "flaky", "nothing"];
const tiles = (...names) => names.map((name) => `<li><b>${name}</b><i>5.00</i></li>`).join("");
const HABITS = {
  ...Object.fromEntries(KINDS.map((kind) => [`/${kind}`, lampPage("Lamp", "90.50", { kind })])),
  "/async": lampPage("Lamp", "90.50"),
  "/throws": lampPage("Lamp", "90.50", { kind: "fails" }),
  "/packed": { body: gzipSync(lampPage("Lamp", "90.50")), headers: { "content-encoding": "gzip" } },
  "/cyrillic": {
    body: Buffer.from(lampPage("\xcb\xe0\xec\xef\xe0", "90.50"), "latin1"),
    type: "text/html; charset=windows-1251",
  },
  "/old": redirectTo("/new"),
  "/gone": { status: 404, body: "Not found" },
  "/list-1": `${tiles("Desk lamp", "Wall lamp")}<a href="/list-2">Next</a>`,
  "/stock.json": { type: "application/json", body: "{}" },
};
const UNLISTED = {
  "/": redirectTo("/home"),
  "/home": listingPage(Object.keys(HABITS)),
  "/new": lampPage("Moved lamp", "90.50"),
  "/list-2": tiles("Last lamp"),
};
const lamp = { title: "Lamp", price: "90.50" };
const PAIRED = {
  ...Object.fromEntries(["/item", "/cents", "/flaky", "/async", "/packed"].map((path) => [path, lamp])),
  ...Object.fromEntries(["/home", "/fails", "/throws", "/nothing", "/gone"].map((path) => [path, {}])),
  ...Object.fromEntries(["/teaser", "/list-1", "/list-2"].map((path) => [path, "left to Crawldeck"])),
  "/related": { ...lamp, url: expect.stringMatching(/related$/) },
  "/cyrillic": { ...lamp, title: "Лампа" },
  "/": "to /home",
  "/old": "to /new",
  "/new": { ...lamp, title: "Moved lamp" },
};
const reactor = (name) => ["-s", `TWISTED_REACTOR=twisted.internet.${name}`];
const PYTHONS = [python, process.env.CRAWLDECK_OTHER_PYTHON].filter(Boolean);
const SET_UPS = [
  ["crawlee", {}],
  ...PYTHONS.flatMap((program) =>
    ["pollreactor.PollReactor", "asyncioreactor.AsyncioSelectorReactor"].map((name) => [
      "scrapy",
      { program, args: reactor(name) },
    ]),
  ),
];

test.concurrent.for(SET_UPS)(
  "%s pairs each page with its own product, and no other (%j)",
  async ([name, options], { onTestFinished }) => {
    const shop = await startPlainShop(onTestFinished, { answer: (path) => HABITS[path] ?? UNLISTED[path] });
    const relay = await startRelay(onTestFinished, up.url);
    const { status, log } = await crawlerMachine(onTestFinished, { CRAWLDECK_URL: relay.url })[name](
      `${shop.url}/`,
      options,
    );

    const sent = relay.captures.map(({ url, location, product }) => [
      new URL(url).pathname,
      location ? `to ${new URL(location).pathname}` : (product ?? "left to Crawldeck"),
    ]);
    const own = name === "scrapy" ? [{ ...lamp, price: 90.5 }, "left to Crawldeck"] : [lamp, lamp];
    const expected = { ...PAIRED, "/typed": own[0], "/dropped": own[1] };
    expect(Object.fromEntries(sent)).toEqual(expected);
    expect(sent).toHaveLength(Object.keys(expected).length);
    expect(status).toBe(0);
    expect(log).not.toMatch(/did not get|were not sent|Warning:.*rawldeck/);
    const rows = jsonLines(await site.succeed("export", "--domain", shop.domain));
    expect(rows.find(({ url }) => url.endsWith("/cyrillic")).product).toMatchObject({ name: "Лампа", price: "90.50" });
    expect(rows.filter(({ product }) => product.price && product.price !== "90.50")).toEqual([]);
  },
);

describe.concurrent.for(CRAWLERS)("%s behind a proxy", (name) => {
  test("waits as Retry-After asks, takes no login page for a receipt, and splits a batch that is too large", async ({
    onTestFinished,
  }) => {
    const shop = await startLampShop(onTestFinished, 9);
    const replies = [
      { status: 429, headers: { "retry-after": "2" } },
      { status: 200, body: "<h1>Sign in</h1>" },
    ];
    const isTooLarge = (captures) => captures.length > 3 || captures.some(({ url }) => url.endsWith("/p/8"));
    const relay = await startRelay(
      onTestFinished,
      up.url,
      (captures) => replies.shift() ?? (isTooLarge(captures) && { status: 413 }),
    );
    const machine = crawlerMachine(onTestFinished, { CRAWLDECK_URL: relay.url });
    // No folder can be made below a file.
    writeFileSync(join(machine.spool, "file"), "");
    const { log } = await machine[name](shop.url, { env: { CRAWLDECK_SPOOL_DIR: join(machine.spool, "file") } });

    expect(relay.posts[1].time - relay.posts[0].time).toBeGreaterThanOrEqual(2000);
    expect(await pricesIn(site, shop)).toEqual(allPrices(8));
    expect(log).toContain("1 pages did not reach Crawldeck, and are not kept: HTTP 413");
  });

  test("keeps the token from logs, redirects and proxies, and leaves its pages for the next run", async ({
    onTestFinished,
  }) => {
    const [shop, elsewhere] = await Promise.all([startLampShop(onTestFinished, 5), startPlainShop(onTestFinished)]);
    const relay = await startRelay(onTestFinished, up.url, () => redirectTo(elsewhere.url, 307));
    const machine = crawlerMachine(onTestFinished, { CRAWLDECK_URL: relay.url, CRAWLDECK_TOKEN: `${TOKEN}\n` });
    const args = name === "scrapy" ? ["-s", "HTTPPROXY_ENABLED=0"] : [];
    const first = await machine[name](shop.url, { args, env: { http_proxy: elsewhere.url } });

    expect(first.status).toBe(0);
    expect(first.log).toContain("6 pages were not sent to Crawldeck (HTTP 307");
    expect(first.log).not.toContain(TOKEN);
    expect(relay.posts[0].headers.authorization).toBe(`Bearer ${TOKEN}`);
    expect(elsewhere.requests).toEqual([]);

    relay.answer = undefined;
    await machine[name](`${shop.url}/nothing`);
    expect(await pricesIn(site, shop)).toEqual(allPrices(5));
  });

  test("ends when Crawldeck stays away, and counts what a full spool lost", async ({ onTestFinished }) => {
    const shop = await startLampShop(onTestFinished, 120, (id) =>
      id < 20 ? `<!-- ${randomBytes(3e5).toString("base64")} -->` : "",
    );
    const relay = await startRelay(onTestFinished, up.url, () => ({ status: 503 }));
    const settings = { CRAWLDECK_URL: relay.url, CRAWLDECK_WAIT_SECONDS: "1", CRAWLDECK_SPOOL_MB: "4" };
    const { status, log } = await crawlerMachine(onTestFinished, settings)[name](shop.url);

    const [kept, lost] = [
      /(\d+) pages were not sent to Crawldeck \(HTTP 503/,
      /(\d+) pages did not reach .* the spool is full/,
    ];
    expect(status).toBe(0);
    expect(Number(kept.exec(log)?.[1]) + Number(lost.exec(log)?.[1])).toBe(121);
  });
});
