import { DEMO_SHOPS } from "@crawldeck/demo-shops/definitions";
import { addDays, dayOf } from "@crawldeck/model/day";
import { expect, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser";
import { createInstallation } from "../support/installation";
import { until } from "../support/until";

const { incident } = DEMO_SHOPS.find(({ id }) => id === "brand-redesign");
const LOADING_MS = 400_000;

test.skipIf(!hasChromium)(
  "the demo leads from one button to an alert, recovered prices and a tripped breaker",
  { timeout: 600_000 },
  async ({ onTestFinished }) => {
    const site = await createInstallation(onTestFinished, { env: { CRAWLDECK_DEMO_DAYS: "7" } });
    const { url, api } = await site.start(["up"]);
    const { page, visit, checkAccessibility } = await openBrowser(url, onTestFinished);
    const click = (role, name) => page.getByRole(role, { name, exact: true }).first().click();
    const incidentDay = addDays(dayOf(Date.now()), -incident.daysAgo);

    await visit("/");
    await click("button", "Load the demo shops");
    await page.getByRole("progressbar", { name: "Demo history loaded" }).waitFor();
    // Live charts and live crawls would take the cores from the import, so they rest until the test needs them.
    await page.goto("about:blank");
    await until("the shops are known", async () => (await api.domains.names.query()).length === DEMO_SHOPS.length);
    await site.sql`update domains set is_paused = true`;
    await until("the history has loaded", async () => (await api.demo.status.query()).state === "ready", LOADING_MS);
    await visit("/");

    const alert = page.getByRole("listitem").filter({ hasText: /Price.* on Voltmere/ });
    await alert.getByRole("button", { name: "Acknowledge" }).click();
    await alert.getByRole("button", { name: "Undo" }).waitFor();
    expect((await site.json("alerts")).alerts).toContainEqual(
      expect.objectContaining({ field: "price", acknowledgedBy: "operator" }),
    );

    await page.keyboard.press("Control+k");
    await page.getByRole("combobox", { name: "Search" }).fill(incident.scope.brand);
    await page.getByRole("option", { name: /products at Harrow/ }).click();
    const chart = page.getByRole("figure", { name: /^Price fill rate/ });
    const dots = chart.locator(".recharts-line-dot");
    await dots.first().waitFor();
    // The incident's day is the first whose dot lies below the others.
    const heights = await dots.evaluateAll((all) => all.map((dot) => Number(dot.getAttribute("cy"))));
    await dots.nth(heights.indexOf(Math.max(...heights))).hover({ force: true });
    await chart.locator(".recharts-tooltip-wrapper").getByText(incidentDay.slice(0, 4)).waitFor();
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForURL(new RegExp(`day=${incidentDay}`));
    // The rules are marked on the day on which the prices came back.
    const recovered = heights.lastIndexOf(Math.max(...heights)) + 1;
    const mark = chart.locator('.recharts-reference-line-line[stroke="var(--color-warn)"]');
    expect(await mark.getAttribute("x1")).toBe(await dots.nth(recovered).getAttribute("cx"));
    await click("button", "Replay this day");
    await page.getByText(/Price gained on 40 pages/).waitFor();

    await site.sql`update domains set is_paused = false where demo_shop = 'huge-sitemap'`;
    await click("link", "Demo");
    const shop = page.locator("section").filter({ hasText: "Boltwright Supply" });
    await shop.getByRole("switch", { name: "Outage" }).click();
    await shop.getByText(/^Backing off/).waitFor();
    await checkAccessibility();

    await click("button", "Remove the demo shops");
    await click("button", "Remove");
    await page.getByText("The demo shops are not loaded").waitFor();
    await until("their domains are gone", async () => (await api.domains.names.query()).length === 0);
  },
);
