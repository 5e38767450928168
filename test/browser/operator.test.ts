import { mkdir, readdir, readFile, statfs, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { findDomain } from "@crawldeck/db/domains/find";
import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { startShop } from "@crawldeck/demo-shops/start-shop";
import { dayOf } from "@crawldeck/model/day";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser";
import { createInstallation, onServer } from "../support/installation";
import { jsonLines } from "../support/run-cli";
import { until } from "../support/until";

const SECTIONS = ["Queues", "Domains", "Alerts", "Replays", "Settings", "Products", "Overview"];

// One operator's day with one shop: each test goes on from where the last one stopped.
describe.skipIf(!hasChromium)("an operator", () => {
  let site;
  let up;
  let shop;
  let browser;
  let page;

  const button = (name) => page.getByRole("button", { name, exact: true });
  const link = (name) => page.getByRole("link", { name, exact: true }).first();
  const sees = (text) => page.getByText(text).first().waitFor();
  const openTab = (name) => page.getByRole("tab", { name }).click();
  const settings = async () => (await findDomain(site.db, shop.domain)).settings;
  const requestsFor = (url) => shop.requests.filter(({ path }) => shop.url + path === url).length;

  /** Makes today's archive this large a part of the free space, with a sparse file that takes none. */
  async function archiveShareOfDisk(share) {
    const folder = join(site.dataDir, "archive", "large.example", dayOf(Date.now()));
    await mkdir(folder, { recursive: true });
    const { bavail, bsize } = await statfs(folder);
    await writeFile(join(folder, "sparse"), "");
    await truncate(join(folder, "sparse"), Math.floor(bavail * bsize * share));
  }

  beforeAll(async () => {
    site = await createInstallation();
    shop = await startShop(
      DEMO_SHOPS.find(({ id }) => id === "russian"),
      { products: 30, keepLog: true },
    );
    up = await site.start(["up"]);
    browser = await openBrowser(up.url);
    page = browser.page;
  });
  afterAll(async () => {
    await Promise.resolve(browser?.close()).finally(() => Promise.all([shop.close(), site.close()]));
  });

  test("probes and adds a shop, and must allow its private address first", async () => {
    browser.tolerate(/status of 400.*shops\.probe/);
    await browser.visit("/");
    await button("Load the demo shops").waitFor();
    await link("Add a shop").click();
    await page.getByLabel("Shop address").fill(shop.domain);
    await page.getByLabel("Requests a second").fill("100");
    await button("Probe").click();
    await sees("127.0.0.1 is a private address");
    expect(shop.requests).toEqual([]);

    await page.getByLabel("Allow private addresses").check();
    await button("Probe").click();
    await sees("3 of 3 sample products gave a price");
    await sees(/at this rate, for \d+ pages/);
    await browser.checkAccessibility();
    await button("Add and start crawling").click();
    await page.getByRole("heading", { name: shop.domain }).waitFor();
    expect(await settings()).toMatchObject({ recrawl: true, allowPrivate: true, rate: 100 });

    await browser.visit("/add");
    await page.getByLabel("Shop address").fill(shop.domain);
    await sees("its own settings are filled in");
    expect(await page.getByLabel("Requests a second").inputValue()).toBe("100");
  });

  test("checks the overview and the queues, and zooms their charts by dragging", async () => {
    await link("Overview").click();
    await page.getByRole("link", { name: "Fresh prices 100% of 30 products" }).waitFor();
    await page.getByRole("link", { name: /^Fetch success 100%/ }).waitFor();
    await browser.checkAccessibility();

    await link("Queues").click();
    const chart = page.getByRole("figure", { name: "Inflow and outflow" });
    await chart.hover({ position: { x: 150, y: 80 } });
    const tooltip = chart.locator(".recharts-tooltip-wrapper");
    await tooltip.getByText("Out").waitFor();
    await page.mouse.down();
    await chart.hover({ position: { x: 400, y: 80 } });
    await chart.locator(".recharts-reference-area").waitFor();
    await page.mouse.up();
    await page.waitForURL(/from=\d+&to=\d+/);
    await page.getByRole("button", { name: /Reset the zoom/ }).click();
    await page.waitForURL(/queues$/);
    await browser.checkAccessibility();
  });

  test("finds a product in another letter case, reads its events in order, and refetches it", async () => {
    const { url, name } = shop.productsAt(new Date())[0];
    await page.keyboard.press("Control+k");
    await page.getByRole("combobox", { name: "Search" }).fill(name.toUpperCase());
    await page.getByRole("option", { name }).first().waitFor();
    await browser.checkAccessibility();
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name, level: 1 }).waitFor();
    await page.getByRole("figure", { name: "Price history" }).waitFor();

    await browser.goTo(`/inspect?${new URLSearchParams({ url: `${url}?utm_source=mail` })}`);
    await sees("Changed by the built-in rules");
    const steps = await page
      .getByRole("region", { name: "Visits" })
      .getByRole("list")
      .last()
      .getByRole("listitem")
      .allTextContents();
    expect(steps.map((step) => /^[a-z]+/.exec(step)[0])).toEqual(["fetched", "archived", "parsed", "extracted"]);
    const before = requestsFor(url);
    await button("Refetch").click();
    await until("the shop is asked again", () => requestsFor(url) > before);
    await browser.checkAccessibility();
  });

  test("searches a brand, and sees its price fill rate over its products", async () => {
    const { brand } = (await up.api.products.brands.query({ domain: shop.domain }))[0];
    await page.keyboard.press("Control+k");
    await page.getByRole("combobox", { name: "Search" }).fill(brand.toLowerCase());
    await page.getByRole("option", { name: /products at/ }).click();
    await page.getByRole("figure", { name: `Price fill rate of ${brand}` }).waitFor();
    await page.getByRole("cell", { name: brand, exact: true }).first().waitFor();
  });

  test("exports the brand's products, and edits the configuration as a file", async () => {
    async function download(control) {
      const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
      return readFile(await file.path(), "utf8");
    }
    const brand = new URL(page.url()).searchParams.get("brand");
    await button("Export").click();
    const rows = jsonLines(await download(page.getByRole("link", { name: /^JSON lines/ })));
    expect([...new Set(rows.map(({ product }) => product.brand))]).toEqual([brand]);

    await button("Export").click();
    await page.getByLabel("Only what is new").check();
    await page.getByLabel("Since, UTC").fill("2001-01-01T00:00");
    await page.getByText("Changes are kept for 30 days").waitFor();
    await page.getByLabel("Since, UTC").fill("2100-01-01T00:00");
    const increment = await download(page.getByRole("link", { name: /^Parquet/ }));
    expect([increment.slice(0, 4), increment.includes(brand)]).toEqual(["PAR1", false]);

    await browser.goTo("/settings?tab=config");
    const yaml = await download(button("Download crawldeck.yaml"));
    const upload = (line) =>
      page.getByLabel("Configuration file").setInputFiles({
        name: "crawldeck.yaml",
        mimeType: "text/plain",
        buffer: Buffer.from(yaml.replace("settings:\n", `$&      ${line}\n`)),
      });
    browser.tolerate(/400.*config\.preview/);
    await upload("maxDepth: deep");
    await sees(/^Line \d+: .*maxDepth/);
    await upload("maxDepth: 77");
    await sees("settings.maxDepth: 77");
    await button("Apply 1 change").click();
    await sees("Applied 1 change.");
    expect((await settings()).maxDepth).toBe(77);
  });

  test("retries dead letters, and crawls the shop again", async () => {
    const { url } = shop.productsAt(new Date())[1];
    await site.sql`update urls set state = 'dead', cause = 'timeout' where url = ${url}`;
    const before = requestsFor(url);
    await browser.goTo(`/domains?domain=${shop.domain}&tab=dead-letters`);
    await page.getByRole("radio", { name: "Timeout 1" }).click();
    await button("Retry 1").click();
    await page.getByLabel("Spread over").selectOption("5");
    await button("Retry").click();
    await sees("No dead letters");
    await until("the dead letter is fetched", () => requestsFor(url) > before);

    await sees("Nothing due");
    await button("Crawl again").click();
    await sees(/A new pass fetches about \d+ URLs/);
    await button("Crawl").click();
    await until("the new pass reaches it", () => requestsFor(url) > before + 1);
    await until("the pass has ended", async () => !(await up.api.domains.get.query({ domain: shop.domain })).hasWork);
  });

  test("finds prices times ten held, rejects one, releases one and accepts the rest", async () => {
    const prices = async () =>
      (await up.api.products.list.query({ within: { domain: shop.domain }, limit: 30 })).rows.map(({ price }) =>
        Number(price),
      );
    const before = await prices();
    shop.setSwitches({ tenfold: true });
    await up.api.domains.crawlAgain.mutate({ domain: shop.domain });
    await openTab("Coverage");
    await link("Last pass: 30 held").waitFor();
    await link("The one before: 30 products").click();
    await sees(/^Products in the pass of/);
    await link("Price: values look wrong").click();
    const rows = page.getByRole("list", { name: "Waiting products" }).getByRole("listitem");
    await rows.first().locator("pre").waitFor();
    const amounts = (await rows.first().innerText())
      .match(/[\d,.]+(?= RUB)/g)
      .map((text) => Number(text.replaceAll(",", "")));
    expect(amounts.slice(0, 2)).toEqual([before[0], 10 * before[0]]);
    await browser.checkAccessibility();

    await rows.first().getByRole("button", { name: "Reject" }).click();
    await sees("Held, rejected");
    await rows.nth(1).getByRole("button", { name: "Release" }).click();
    await button("Publish").click();
    await button("Accept as normal").click();
    await button("Publish 28 products").click();
    await sees("Accepted as normal");
    expect(await prices()).toEqual(before.map((price, place) => (place === 0 ? price : 10 * price)));
    await browser.goTo(`/domains?domain=${shop.domain}`);
  });

  test("sees the breaker open without a reload, pauses, resumes and probes", async () => {
    await openTab("Fetch health");
    shop.setSwitches({ outage: true });
    await Promise.all(
      shop
        .productsAt(new Date())
        .slice(0, 10)
        .map(({ url }) => up.api.urls.refetch.mutate({ url })),
    );
    await sees(/The breaker is open.*\d.*Next probe/);
    await button("Pause").click();
    await sees("No request is sent");

    // With the probe an hour away, only the button can close the breaker.
    await until("the turn has ended", async () => !((await findDomain(site.db, shop.domain)).leasedUntil > new Date()));
    const breaker = { state: "open", trips: 9, probeAtMs: Date.now() + 3_600_000, reason: "5 failures in a row" };
    await site.sql`update domains set breaker = ${site.sql.json(breaker)}, not_before = now() + interval '1 hour'`;
    shop.setSwitches({ outage: false });
    await button("Resume").click();
    await sees("opened 9 times");
    await browser.checkAccessibility();
    await button("Probe now").click();
    await sees("the probe was answered");
  });

  test("previews URL rules before saving them", async () => {
    browser.tolerate(/status of 400.*tryUrlRules/);
    await openTab("URL rules");
    await page.getByLabel("Never fetch").fill("tovar");
    await sees("is not a path pattern");
    await page.getByLabel("Never fetch").fill("/tovar/*");
    await sees("30 are left out");
    expect((await settings()).urlRules.exclude).toEqual([]);
    await button("Save").click();
    await sees("URL rules saved");
    expect((await settings()).urlRules.exclude).toEqual(["/tovar/*"]);
  });

  test("adds a cookie without retyping a stored header", async () => {
    const form = page.getByRole("form", { name: "Headers, cookies and proxies" });
    await openTab("Settings");
    for (const [noun, name] of [
      ["header", "X-Key"],
      ["cookie", "region"],
    ]) {
      await button(`Add a ${noun}`).click();
      await form.getByLabel(`${noun} name`).fill(name);
      await form.getByLabel(`${noun} value`).fill(`hush-${noun}`);
      await form.getByRole("button", { name: "Save" }).click();
      await until("the value is stored", async () => (await settings())[`${noun}s`][name]);
      if (noun === "header") await page.reload();
    }
    expect(await settings()).toMatchObject({ headers: { "X-Key": "hush-header" }, cookies: { region: "hush-cookie" } });
    await browser.checkAccessibility();
  });

  test("is told on a phone, in every section, when the API is gone, and recovers without a reload", async () => {
    browser.tolerate(/net::ERR_/);
    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.evaluate(() => Object.assign(window, { wasNotReloaded: true }));

    await up.stop();
    const banner = page.locator("header").getByText("The API does not answer.");
    for (const section of SECTIONS) {
      await page.locator("nav").getByText(section).click();
      await page.locator("h1", { hasText: section }).waitFor();
      await banner.waitFor();
    }
    await archiveShareOfDisk(1 / 20);
    up = await site.start(["api", "--port", new URL(up.url).port]);
    await sees("No worker is running");
    await banner.waitFor({ state: "detached" });
    expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
    await browser.checkAccessibility();
  });

  test("is told in how many days the disk is full, until a shorter retention prevents it", async () => {
    await page.getByRole("link", { name: /^Disk left (1\d|2\d) days/ }).waitFor();
    await up.api.retention.set.mutate({ days: 7 });
    await page.getByRole("link", { name: /^Disk left .* Enough at/ }).waitFor();
  });

  test("is told when the database is gone, and a screen that failed meanwhile loads once it is back", async () => {
    browser.tolerate(/status of 50[03].*\/trpc\//);
    const name = new URL(site.databaseUrl).pathname.slice(1);
    const allow = (isAllowed) => onServer(`alter database ${name} allow_connections ${isAllowed}`);
    onTestFinished(() => allow(true));
    await allow(false);
    // Repeatedly, since a connection that was being opened escapes both the ban and the first round.
    await until("the banner shows", async () => {
      await onServer(
        `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}' and application_name <> 'postgres.js'`,
      );
      return page.locator("header").getByText("The database does not answer.").isVisible();
    });
    // An explanation is not read again at each beat.
    await browser.goTo(`/explain?domain=${shop.domain}`);
    await sees("This could not be loaded");
    // A stream that is refused, and not only one that was open, names the database.
    await page.reload();
    for (let refusals = 0; refusals < 2; refusals++) await page.waitForResponse(/\/trpc\/live/);
    await page.locator("header").getByText("The database does not answer.").waitFor();

    await allow(true);
    await sees("No product had a price to lose");
    await page.getByText("The database does not answer.").waitFor({ state: "detached" });
  });

  test("retries a failed job", async () => {
    await site.sql`insert into job_failures (queue, job_id, message) values ('replay', 77, 'The disk is full')`;
    const waiting = async () => (await up.api.jobs.list.query()).find(({ queue }) => queue === "replay").waiting;
    await link("Queues").click();
    await sees("The disk is full");
    expect(await waiting()).toBe(0);
    await button("Retry now").click();
    await until("the job is queued", async () => (await waiting()) === 1);
  });

  test("is told when parsing runs inline and domains wait for a slot", async () => {
    await site.sql`update domains set not_before = null, leased_until = null`;
    await up.api.urls.refetch.mutate({ url: shop.url });
    await site.sql`
      insert into workers (id, host, pid, seen_at, turns, turn_slots, pool_fault, memory_bytes)
      values ('w', 'far', 1, now() + interval '1 hour', 1, 1, 'no thread would start', 1)`;
    await sees("The cause: no thread would start");
    await sees("1 domain waiting for a slot");
  });

  test("removes the shop with its archive", async () => {
    browser.tolerate(/status of 404.*\/trpc\//);
    const folders = async () =>
      (await readdir(join(site.dataDir, "archive"))).filter((name) => name.startsWith("127."));
    expect(await folders()).toHaveLength(1);
    await browser.goTo(`/domains?domain=${shop.domain}&tab=settings`);
    // A toast may cover the button, and stays for as long as the pointer rests on it.
    await page.mouse.move(0, 0);
    await button("Remove the domain").press("Enter");
    // The URL rule has taken its products out, and they may not have been counted again.
    await sees(/This deletes (0|30) products/);
    await button("Remove everything").click();
    await sees("No shops yet");
    expect(await folders()).toEqual([]);
  });

  // No worker runs any more, so these shops are never asked for anything.
  test("imports a list that a spreadsheet saved as UTF-16", async () => {
    const list =
      "\uFEFFМагазин\tСайт\r\nЧай\tчай.example\r\n\r\nЛампы\tlamps.example\r\nОпять\tLAMPS.example\r\nНовый\tскоро\r\n";
    await browser.goTo("/add?tab=list");
    await page
      .getByLabel("Or choose a file")
      .setInputFiles({ name: "shops.txt", mimeType: "text/plain", buffer: Buffer.from(list, "utf16le") });
    await page.getByRole("row", { name: /^6 Новый, скоро.*Cannot be used/ }).waitFor();
    await sees("The same as line 4");
    await browser.checkAccessibility();
    await button("Add 2 shops").click();
    await link("чай.example").waitFor();
    expect((await up.api.domains.names.query()).map(({ title }) => title)).toEqual(["lamps.example", "чай.example"]);
  });

  test("sees rows change but keep their places while the pointer is over them", async () => {
    const names = page.locator("tbody tr td:nth-child(2) a:first-of-type");
    const order = () => names.allTextContents();
    await page.setViewportSize({ width: 1440, height: 900 });
    await site.sql`update domains set is_paused = true`;
    // Or a notice about slots would appear, and push the whole table from under the pointer.
    await site.sql`delete from workers`;
    // From another screen, so that the unfiltered list does not stand in for this one.
    await browser.goTo("/replays");
    await browser.goTo("/domains?show=paused&sort=trouble&dir=desc");
    await sees("No worker is running");
    await names.nth(1).hover();
    expect(await order()).toEqual(["lamps.example", "чай.example"]);

    // The first row leaves this list, and the second becomes its worst.
    const breaker = { state: "open", trips: 1, probeAtMs: Date.now() + 3_600_000, reason: "5 failures in a row" };
    await site.sql`
      update domains set is_paused = name <> 'lamps.example',
        breaker = case when name = 'lamps.example' then breaker else ${site.sql.json(breaker)} end`;
    await page.locator("tbody tr", { hasText: "чай.example" }).getByText("Breaker Open").waitFor();
    expect(await order()).toEqual(["lamps.example", "чай.example"]);
    await page.mouse.move(0, 0);
    await expect.poll(order, { timeout: 60_000 }).toEqual(["чай.example"]);
  });
});
