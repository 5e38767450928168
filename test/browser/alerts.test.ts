import { expect, onTestFinished, test } from "vitest";
import { shopHistory, thirdWithoutPrice } from "../support/alerts/history";
import { startReceiver } from "../support/alerts/receivers";
import { hasChromium, openBrowser } from "../support/browser";
import { createInstallation } from "../support/installation";
import { until } from "../support/until";

const BRAND = "<img src=x> Тёплая";

test.skipIf(!hasChromium)("an operator adds a channel, then acknowledges, silences and accepts alerts", async () => {
  const site = await createInstallation(onTestFinished);
  const [wide, narrow] = [await shopHistory(site.db, "wide.example"), await shopHistory(site.db, "narrow.example")];
  const branded = (change) => (n) => (n % 20 === 3 ? { brand: BRAND, ...change } : {});
  await wide.record(wide.day(3), wide.day(2), wide.day(1, thirdWithoutPrice));
  await narrow.record(narrow.day(2, branded({})), narrow.day(1, branded({ price: null })));
  const [up, receiver] = await Promise.all([site.start(["up"]), startReceiver(onTestFinished)]);
  const { page, visit, checkAccessibility, tolerate } = await openBrowser(up.url, onTestFinished);
  const click = (name, role = "button") => page.getByRole(role, { name, exact: true }).click();
  const see = (text) => page.getByText(text).first().waitFor();

  await visit("/settings?tab=notifications");
  await click("Add a channel");
  await click("Webhook", "radio");
  await page.getByLabel("Name").fill("On call");
  await page.getByLabel("Address", { exact: true }).fill(receiver.url);
  await page.getByLabel("Allow private addresses").check();
  await page.getByLabel("Domains").fill("wdie.example");
  tolerate(/404/);
  await click("Save");
  await see("There is no domain wdie.example");
  await page.getByLabel("Domains").fill("wide.example");
  await click("Save");
  await click("Send a test");
  await see("The test reached On call.");
  await until("the test has arrived", () => receiver.requests.some(({ json }) => json.type === "test"));
  await page.getByRole("row", { name: /Test to On call.*Sent/ }).waitFor();

  await visit("/alerts");
  await see(`in brand “${BRAND}”`);
  await page.getByLabel("Select all").check();
  await page.getByLabel("Note", { exact: true }).fill("Looking into it");
  await click("Acknowledge 2 alerts");
  await page.getByText("Acknowledged by operator").nth(1).waitFor();

  await page
    .locator("section", { hasText: "wide.example" })
    .getByRole("link", { name: "Price: fill rate dropped" })
    .click();
  await see("Price fill 100% to 7");
  await see("Looking into it");
  await page.getByRole("figure", { name: "Price fill rate" }).waitFor();
  await page.getByRole("row", { name: /Lamp 239.*249\.00.*Missing/ }).waitFor();
  await checkAccessibility();
  await click("Undo");
  await see("Acknowledgement undone");

  await click("Silence");
  await page.getByLabel("Reason").fill("A migration");
  await click("Start the silence");
  await see("Silenced until");
  await click("Accept as normal");
  await click("Reset the baseline");
  await see("Accepted as normal by operator");

  await visit("/domains?domain=narrow.example&tab=fields");
  await click("Alert settings");
  await page.getByRole("checkbox", { name: "Price", exact: true }).uncheck();
  await click("Save");
  await see("The alert settings are saved.");
  const { watchedFields } = await up.api.fillRates.settings.query({ domain: "narrow.example" });
  expect(watchedFields).toContain("name");
  expect(watchedFields).not.toContain("price");
});
