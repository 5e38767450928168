import { once } from "node:events";
import { createServer } from "node:net";
import { dayOf } from "@crawldeck/core/model/day";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { publishRules } from "@crawldeck/db/rules/publish";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser";
import { createInstallation } from "../support/installation";
import { jsonLines } from "../support/run-cli";
import { productCapture, shopHistory, warcOf } from "../support/shop-history";

const voltmere = shopHistory("partial-redesign");
const harrow = shopHistory("brand-redesign", { products: 48, productsInHistory: 48 });

describe.skipIf(!hasChromium)("from a question to repaired data", () => {
  let site;
  let up;
  beforeAll(async () => {
    site = await createInstallation();
    const days = [voltmere.warcOf(voltmere.days.slice(-4)), harrow.warcOf(harrow.days.slice(-7, -4))];
    await site.succeed("import", await site.file("history.warc.gz", Buffer.concat(days)));
    const { id } = await ensureDomain(site.db, harrow.domain);
    await publishRules(site.db, id, harrow.definition.rules, { author: "test" });
    up = await site.start(["up"]);
  });
  afterAll(() => site.close());

  test("six clicks and no typing lead from the open alert to the true prices in the export", async () => {
    const { page, visit, checkAccessibility } = await openBrowser(up.url, onTestFinished);
    const { alerts } = await site.json("alerts");
    const click = (role, name) => page.getByRole(role, { name, exact: true }).first().click();
    await visit(`/alerts?id=${alerts.find(({ domain }) => domain === voltmere.domain).id}`);

    await click("link", "Fix extraction");
    await page.getByText(/^0 of \d+ recovered/).waitFor();
    await click("button", "Use this rule");
    await page.getByText(/^([1-9]\d) of \1 recovered/).waitFor();
    await page.getByText(/^0 of \d+ regressed/).waitFor();
    await checkAccessibility();
    await click("button", "Publish");
    await click("button", "Replay and backfill");
    await click("button", "Backfill");
    await page
      .getByRole("dialog")
      .getByText(/^\d+ observations$/)
      .waitFor();
    await click("button", "Write to history");
    await page.getByText(/^Backfilled \d+ observations/).waitFor();
    await checkAccessibility();

    const exported = jsonLines(await site.succeed("export", "--domain", voltmere.domain, "--history"));
    const day = exported.filter(({ observedAt }) => dayOf(Date.parse(observedAt)) === voltmere.days.at(-1));
    const truth = day.map(({ url, observedAt }) => voltmere.truthAt(url, observedAt));
    expect(truth.filter(({ redesigned }) => redesigned).length).toBeGreaterThan(30);
    expect(day.map(({ product }) => product.price)).toEqual(truth.map(({ price }) => price));
    const yesterday = { from: voltmere.days.at(-1), to: voltmere.days.at(-1) };
    const { points } = await up.api.fillRates.days.query({ domain: voltmere.domain, field: "price", ...yesterday });
    expect(points[0].filled).toBeLessThan(0.8 * points[0].pages);
    expect(points[0].repaired).toBe(points[0].pages);
  });

  test("the search box leads to why a brand's prices vanished, and on to both comparisons", async () => {
    const { page, visit, checkAccessibility } = await openBrowser(up.url, onTestFinished, {
      width: 390,
      colorScheme: "dark",
    });
    const [brand, day] = [harrow.definition.incident.scope.brand, harrow.days.at(-5)];
    const lost = harrow
      .visitsOn(day)
      .map(({ url, fetchedAt }) => harrow.truthAt(url, fetchedAt))
      .filter(({ redesigned }) => redesigned);
    await visit("/");
    await page.keyboard.press("Control+k");
    await page.getByRole("combobox").fill(brand.toLowerCase());
    await page
      .getByRole("option")
      .filter({ has: page.getByText(brand, { exact: true }) })
      .first()
      .click();
    await page.getByLabel("Day to look into").fill(day);
    await page.getByRole("link", { name: "Explain" }).click();

    await page.getByText(`${lost.length} of ${lost.length} products had no price`).waitFor();
    const shopWide = await up.api.explain.day.query({ domain: harrow.domain, day });
    expect(shopWide).toMatchObject([{ lost: lost.length, worstBrand: { brand, lost: lost.length } }]);
    await page.getByRole("button", { name: /Fetched with no price/, pressed: true }).waitFor();
    await checkAccessibility();
    await page.getByRole("button", { name: "Replay this day" }).click();
    await page.getByText(`Price gained on ${lost.length} pages`).waitFor();
    const [{ name, price }] = lost;
    await page.getByRole("row").filter({ hasText: name }).filter({ hasText: price }).getByRole("link").click();

    const card = (title) => page.locator("section").filter({ has: page.getByRole("heading", { name: title }) });
    await card("Does our fix work?")
      .locator("summary")
      .filter({ hasText: "Gained" })
      .filter({ hasText: price })
      .waitFor();
    await card("What did the shop change?").getByText("slots.x7.q").waitFor();
    await card("HTML diff").getByText('id="view-model"').waitFor();
    await checkAccessibility();
  });

  test("an archived page runs no script and opens no connection, in its preview or in the diff", async () => {
    let connections = 0;
    const witness = createServer((socket) => {
      connections += 1;
      socket.destroy();
    });
    await once(witness.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => witness.close());
    const there = `http://127.0.0.1:${witness.address().port}`;
    const run = "document.body.append('RAN'+'!')";
    const html = `<script>${run}</script><img src="${there}/a" onerror="${run}"><svg onload="${run}"></svg>
      <link rel="preconnect" href="${there}"><link rel="stylesheet" href="${there}/b"><iframe src="${there}/c"></iframe>
      <meta http-equiv="refresh" content="0;url=${there}/d"><style>body{background:url(${there}/e)}</style>
      <a href="${there}/f">Offers</a>`;
    const [url, at] = ["https://lively.example/p/1", "2026-03-14T00:00:00.000Z"];
    const captures = [productCapture(url, "2026-03-13"), productCapture(url, at, { price: null, html })];
    await site.succeed("import", await site.file("lively.warc.gz", warcOf(captures)));

    const { page, visit } = await openBrowser(up.url, onTestFinished);
    await visit(`/replays?${new URLSearchParams({ domain: "lively.example", url, at })}`);
    await page.getByText(`onerror="${run}"`).waitFor();
    await page.getByRole("button", { name: "Preview" }).click();
    const frame = page.frameLocator('iframe[title="Archived page"]');
    await frame.getByText("Offers").click();
    expect(await page.locator("iframe").getAttribute("sandbox")).toBe("");
    expect(await frame.locator("body").innerText()).toMatch(/^Lamp 1\s+Offers$/);
    expect(await page.getByText("RAN!").count()).toBe(0);
    expect(connections).toBe(0);

    // The same markup, unguarded, does both: so the checks above can fail.
    const control = await page.context().browser().newPage();
    await control.setContent(`<body>${html.replace(/<meta.*?>/, "")}`, { waitUntil: "commit" });
    await control.getByText("RAN!").waitFor();
  });
});
