import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { siteOf } from "@crawldeck/demo-shops/site";
import { trueProducts } from "@crawldeck/demo-shops/true-products";
import { dayOf } from "@crawldeck/model/day";
import { expect, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser";
import { createInstallation } from "../support/installation";
import { until } from "../support/until";

const voltmere = DEMO_SHOPS.find(({ id }) => id === "partial-redesign");
const LOADING_MS = 400_000;

test.skipIf(!hasChromium)(
  "one click on the demo's alert gives true prices on every broken day and resolves it, and Undo takes that back",
  { timeout: 600_000 },
  async ({ onTestFinished }) => {
    const site = await createInstallation(onTestFinished, { env: { CRAWLDECK_DEMO_DAYS: "7" } });
    const { url, api } = await site.start(["up"]);
    await api.demo.load.mutate();
    await until("the shops are known", async () => (await api.domains.names.query()).length === DEMO_SHOPS.length);
    await site.sql`update domains set is_paused = true`;
    await until("the history has loaded", async () => (await api.demo.status.query()).state === "ready", LOADING_MS);
    const [{ id: domainId, name: domain }] = await site.sql`
      update domains set is_paused = false where demo_shop = ${voltmere.id} returning id, name`;
    const shop = siteOf(voltmere, `http://${domain}`, dayOf(Date.now()));
    const untrue = async (before = new Date()) => {
      const rows = await site.sql`select url, observed_at as at, product->>'price' as price from observations
        where domain_id = ${domainId} and not is_superseded and observed_at < ${before}
          and url_key in (select url_key from products where domain_id = ${domainId}) order by at, url`;
      return rows.filter(
        ({ url, at, price }) => price !== trueProducts(shop, at.getTime()).find((each) => each.url === url).price,
      );
    };
    const today = new Date(dayOf(Date.now()));
    await until("today has broken pages too", async () => (await untrue()).some(({ at }) => at >= today));
    const broken = await untrue(today);
    expect(broken.length).toBeGreaterThan(30);

    const { page, visit, checkAccessibility } = await openBrowser(url, onTestFinished);
    await visit(`/alerts?domain=${domain}`);
    await page
      .getByRole("link", { name: /^Fix found: recovers (\d+) of \1 products, changes no healthy page/ })
      .first()
      .click();
    const repair = page.getByRole("button", { name: "Repair", exact: true });
    await repair.waitFor();
    const id = new URL(page.url()).searchParams.get("id");
    await checkAccessibility();
    // Also where the price has changed since, and so cannot be searched for.
    for (const { url, at } of broken) {
      const { after } = await api.captures.trace.query({ domain, url, at, field: "price", alertId: id });
      const { price } = trueProducts(shop, at.getTime()).find((each) => each.url === url);
      expect(after).toMatchObject({ state: "found", place: { value: price } });
    }
    await page.getByRole("link", { name: "See what changed" }).click();
    await page.getByText("No rule reads it").waitFor();
    await page.getByText(/^\d+ lines removed and \d+ added/).waitFor();
    await page.getByRole("link", { name: "Back to the alert" }).click();
    await repair.waitFor();
    expect(new URL(page.url()).searchParams.get("id")).toBe(id);
    await repair.dblclick();
    await page.getByText(/^Repaired: backfilled \d+ observations/).waitFor();
    await page.getByText(/Queued \d+ products to be fetched again/).waitFor();
    expect(await untrue()).toEqual([]);
    expect(await api.alerts.get.query({ id })).toMatchObject({ resolvedAt: expect.any(String) });
    expect(await site.sql`select version from rule_versions where domain_id = ${domainId}`).toEqual([{ version: 1 }]);
    await checkAccessibility();

    await site.sql`update domains set is_paused = true`;
    await page.getByRole("button", { name: "Undo the repair" }).click();
    await page.getByText(/The repair was undone by operator/).waitFor();
    expect(await untrue(today)).toEqual(broken);
    const { timeline } = await api.alerts.get.query({ id });
    expect(timeline.map(({ type }) => type)).toEqual(expect.arrayContaining(["repaired", "repair-undone", "reopened"]));
    expect(await site.sql`select rules from rule_versions where domain_id = ${domainId} and version = 2`).toEqual([
      { rules: { fields: {} } },
    ]);
  },
);
