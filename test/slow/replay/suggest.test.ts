import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { requireDomain } from "@crawldeck/db/domains/find";
import { publishRules } from "@crawldeck/db/rules/publish";
import { suggestFix } from "@crawldeck/pipeline/replay/suggest-fix";
import { testRules } from "@crawldeck/pipeline/replay/test-rules";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices } from "../../support/local-services";
import { measureRedesign, PRICE_LEFT_THE_PAGE, REDESIGNS } from "../../support/redesigns";
import { productCapture, responseCapture } from "../../support/shop-history";

const pool = createTestPool();
let site;
let local;
beforeAll(async () => {
  site = await createInstallation();
  local = await localServices(site, pool);
});
afterAll(() => Promise.all([pool.close(), site.close()]));

test.each(Object.entries(REDESIGNS))("the first suggestion recovers the true prices: %s", async (name, redesign) => {
  const { recovered, redesigned, harmed, rule } = await measureRedesign(local, name, redesign, 33);
  expect({ recovered, harmed }, JSON.stringify(rule)).toEqual({ recovered: redesigned, harmed: 0 });
});

test("nothing is suggested when the price has left the page", async () => {
  const result = await measureRedesign(local, "left", PRICE_LEFT_THE_PAGE, 33);
  expect(result).toMatchObject({ verdict: "absent", rule: undefined, recovered: 0 });
});

test("a lost brand is found too, and not in the menu that every page has", async () => {
  const page = (n, day, brand, html = "") =>
    productCapture(`https://brands.example/p/${n}`, day, { brand, html: `<nav><a class="m">Lumen</a></nav>${html}` });
  const numbers = [1, 2, 3, 4];
  await local.take([
    ...numbers.map((n) => page(n, "2026-03-13", "Lumen")),
    ...numbers.map((n) => page(n, "2026-03-14", null, '<div><i class="k2 t-long">Lumen</i></div>')),
    page(9, "2026-03-14", "Other"),
  ]);
  const fix = await suggestFix(local.services, {
    domain: await requireDomain(site.db, "brands.example"),
    field: "brand",
  });
  expect(fix).toMatchObject({ verdict: "found", since: "2026-03-14" });
  expect(fix.suggestions[0]).toMatchObject({ rule: { css: "i.k2" }, recovered: 4, changed: 0 });
});

test("a lost custom field is found and replayed by its name, and a misspelt name is refused", async () => {
  const name = "labels.example";
  const page = (n, day, label) =>
    productCapture(`https://${name}/p/${n}`, day, { html: `<p class="${label}">Class ${n}B</p>` });
  const rules = { fields: {}, custom: { energy: { type: "text", css: ".energy" } } };
  await publishRules(site.db, (await ensureDomain(site.db, name)).id, rules, { author: "test" });
  await local.take([1, 2, 3, 4].flatMap((n) => [page(n, "2026-03-13", "energy"), page(n, "2026-03-14", "eco")]));
  const fix = await suggestFix(local.services, { domain: await requireDomain(site.db, name), field: "custom.energy" });
  expect(fix.suggestions[0]).toMatchObject({ rule: { css: "p.eco" }, recovered: 4 });

  const mended = { fields: {}, custom: { energy: { type: "text", css: "p.eco" } } };
  const replay = (missing) => local.replay(name, { from: "2026-03-13", to: "2026-03-14", missing }, mended);
  expect(await replay("custom.energy")).toMatchObject({ pages: 4, fields: { "custom.energy": { gained: 4 } } });
  await expect(replay("custom.enregy")).rejects.toThrow(/define no field custom.enregy/);
});

test("a rule test lists a changed price and a listing taken for a product before what it recovers", async () => {
  const url = (path) => `https://tested.example/${path}`;
  await local.take([
    productCapture(url("broken"), "2026-03-13"),
    productCapture(url("broken"), "2026-03-14", { price: null, html: '<p data-z="10.00">' }),
    productCapture(url("fine"), "2026-03-14"),
    productCapture(url("harmed"), "2026-03-14", { html: '<p data-z="3">' }),
    responseCapture(url("about"), "2026-03-14", 200, '<html><h1>About us</h1><p data-z="7">'),
  ]);
  const { id } = await requireDomain(site.db, "tested.example");
  const rules = { fields: { price: { css: "p", attribute: "data-z" } } };
  const result = await testRules(local.services, { domainId: id, field: "price", day: "2026-03-14" }, rules);

  expect(result).toMatchObject({ failing: 1, recovered: 1, regressed: 2 });
  expect(result.pages.slice(0, 3).map((page) => [page.url, page.outcome, page.value])).toEqual([
    [url("harmed"), "regressed", "3.00"],
    [url("about"), "regressed", "7.00"],
    [url("broken"), "recovered", "10.00"],
  ]);
});
