import { removeUser } from "@crawldeck/db/accounts/change-users";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { expect, onTestFinished, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser";
import { createInstallation } from "../support/installation";
import { addUsers, PASSWORD } from "../support/local-api";

test.skipIf(!hasChromium)("an admin signs in and adds a viewer, who can only look until removed", async () => {
  const site = await createInstallation(onTestFinished);
  await addUsers(site.db, { owner: "admin" });
  await ensureDomain(site.db, "shop.example");
  const { url } = await site.start(["api"]);
  const { page, visit, tolerate, checkAccessibility } = await openBrowser(url, onTestFinished);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const fill = (label, text) => page.getByLabel(label, { exact: true }).fill(text);
  const see = (text) => page.getByText(text).first().waitFor();
  async function signIn(name, password) {
    await fill("Name", name);
    await fill("Password", password);
    await button("Sign in").click();
  }

  tolerate(/401/);
  await visit("/settings?tab=users");
  await signIn("owner", "not the password");
  await see("The name or the password is wrong.");
  await checkAccessibility();
  await signIn("owner", PASSWORD);
  await button("Add a user").click();
  await fill("Name", "analyst");
  await fill("Password", PASSWORD);
  await button("Add the user").click();
  await see("Never signed in");

  await page.getByRole("tab", { name: "API tokens" }).click();
  await button("Create a token").click();
  await fill("Name", "Prometheus");
  await button("Create the token").click();
  const headers = { authorization: `Bearer ${await page.getByLabel("Token", { exact: true }).inputValue()}` };
  expect((await fetch(`${url}/trpc/domains.names`, { headers })).status).toBe(200);
  await button("Done").click();
  await page.getByRole("tab", { name: "Audit log" }).click();
  await page.getByRole("row", { name: /owner users\.add analyst/ }).waitFor();

  await button("owner: account").click();
  await button("Sign out").click();
  await signIn("analyst", PASSWORD);
  await see("View only");
  await page.getByRole("tab", { name: "API tokens" }).waitFor();
  expect(await page.getByRole("tab", { name: "Audit log" }).count()).toBe(0);
  expect(await button("Add a channel").isDisabled()).toBe(true);
  expect(await button("Add a channel").getAttribute("title")).toContain("needs the operator role");
  // This button would enable itself once the form is changed.
  await page.getByRole("tab", { name: "Retention and storage" }).click();
  await fill("Days to keep", "7");
  expect(await button("Change").isDisabled()).toBe(true);
  expect(await button("Change").getAttribute("title")).toContain("needs the operator role");

  await removeUser(site.db, { name: "analyst", by: "test" });
  await button("Sign in").waitFor();
});
