import { hash } from "node:crypto";
import { DAY_MS } from "@crawldeck/model/day";
import { driftSettingsSchema } from "@crawldeck/model/drift-settings";
import { fieldsIn, filledFields } from "@crawldeck/model/product";
import { fieldsOf } from "@crawldeck/model/rules";
import { describe, expect, test } from "vitest";
import { reportIncident } from "../alerts/report-incident";
import { acceptAsNormal, acceptanceOf, dropUnwatched } from "./accept";
import { detectorOf } from "./detector";
import { endPass, judgeVisit, refreshFindings } from "./judge-visit";
import { toObservedPage } from "./observed-page";
import { newDriftState } from "./state";
import { tuningOf } from "./tuning";
import { isPassOver } from "./whole-pass";

const MINUTE = 60_000;
const noPrice = { price: null, currency: null };
const isThird = (n) => n % 10 < 3;

/** A shop that has been healthy for three days. `change` gives what differs on page n, or null for no product. */
function healthyShop({
  pages = 600,
  passMs = DAY_MS,
  shuffled = true,
  settings = {},
  healthyDays = 3,
  usual = () => ({}),
} = {}) {
  const state = newDriftState();
  let tuning = tuningOf(driftSettingsSchema.parse(settings), fieldsOf(null));
  const memories = new Map();
  let day = 0;

  function crawl(days, change = () => ({})) {
    const detector = detectorOf(state, tuning);
    for (const end = day + days; day < end; day++) {
      for (let n = 0; n < pages; n++) {
        const atMs = day * DAY_MS + Math.floor((n * passMs) / pages);
        const changed = change(n, atMs % DAY_MS, day);
        const {
          url = `https://shop.example/${n % 7 === 3 ? "outlet" : "p"}/${n}`,
          strategy = "json-ld",
          priceStrategy = strategy,
          variantPrices,
          reader,
          ...fields
        } = { ...usual(n, day), ...changed };
        const product = changed && {
          name: `Lamp ${n}`,
          sku: `L-${n}`,
          brand: `Brand ${n % 50}`,
          categoryPath: [`Category ${n % 11}`],
          price: `${10 + n}.00`,
          currency: "EUR",
          availability: "in_stock",
          ...fields,
        };
        const filled = filledFields(product);
        const sources = Object.fromEntries(
          filled.map((field) => [field, { strategy: field === "price" ? priceStrategy : strategy }]),
        );
        const visit = toObservedPage(
          { url, atMs, ...reader, product, variantPrices, sources, sought: product ? fieldsIn(product) : [] },
          tuning,
          shuffled,
        );
        memories.set(url, judgeVisit(detector, memories.get(url) ?? null, visit));
      }
    }
    if (!shuffled) endPass(state, tuning);
    refreshFindings(state);
    return state.incidents.map((incident) => ({
      ...incident,
      ...reportIncident(incident),
      isOpen: incident.resolvedAtMs === null,
    }));
  }
  const accept = () => acceptAsNormal(state, acceptanceOf(state.incidents.at(-1).findings, state.lastAtMs));
  expect(crawl(healthyDays)).toEqual([]);
  function setRules(rules) {
    tuning = tuningOf(driftSettingsSchema.parse(settings), fieldsOf(rules));
  }
  function wait(ms) {
    if (isPassOver(state, state.lastAtMs + ms, tuning)) endPass(state, tuning);
    return crawl(0);
  }
  return { crawl, wait, accept, state, setRules };
}

describe("the field catalogue", () => {
  test.each([
    ["rating", { value: 4.5, best: 5, count: 3 }],
    ["categoryPath", ["Lamps"]],
    ["images", ["https://shop.example/1.jpg"]],
    ["unitPrice", { amount: "1.00", unit: "kg" }],
  ])("%s is watched like any field", (field, value) => {
    const shop = healthyShop({ usual: () => ({ [field]: value }) });
    expect(shop.crawl(1, (n) => (isThird(n) ? { [field]: null } : {}))).toMatchObject([{ kind: "fill-rate", field }]);
  });

  test("the last of 50 custom fields is watched from its first day, and removing it is no loss", () => {
    const names = Array.from({ length: 50 }, (_, n) => `f${n + 10}`);
    const custom = Object.fromEntries(names.map((name) => [name, 0]));
    const shop = healthyShop();
    shop.setRules({
      fields: {},
      custom: Object.fromEntries(names.map((name) => [name, { type: "number", css: "b" }])),
    });
    expect(shop.crawl(1, () => ({ custom }))).toEqual([]);
    expect(shop.crawl(1)).toEqual([]);
    const incidents = shop.crawl(1, (n) => ({ custom: { ...custom, f59: isThird(n) ? null : 0 } }));
    expect(incidents).toMatchObject([{ kind: "fill-rate", field: "custom.f59", severity: "warning" }]);
  });
});

test("pages that come to show another variant have not changed their price", () => {
  const kinds = (change) =>
    healthyShop({ pages: 200 })
      .crawl(1, change)
      .map(({ kind }) => kind);
  const price = "9000.00";
  expect(kinds((n) => ({ price, variantPrices: [`${10 + n}.00`, price] }))).toEqual([]);
  expect(kinds((n) => ({ price, sku: `XL-${n}`, variantPrices: [price] }))).toEqual([]);
  expect(kinds(() => ({ price, variantPrices: [price] }))).toEqual(["wrong-value"]);
});

describe("a lost field", () => {
  test("is one incident, dated at its first page, however many fields go with it", () => {
    const incidents = healthyShop().crawl(1, (n) => (n >= 100 && isThird(n) ? noPrice : {}));
    expect(incidents).toMatchObject([
      { kind: "fill-rate", field: "price", isOpen: true, onsetAtMs: 3 * DAY_MS + DAY_MS / 6 },
    ]);
    expect(incidents[0].summary).toMatch(
      /^price fill 100% to [67]\d% since 4 Jan 04:00 UTC, lost on 150 of \d+ page visits; also affects currency$/,
    );
  });

  test("is led by the price when pages yield nothing at all", () => {
    const incidents = healthyShop().crawl(1, () => null);
    expect(incidents).toMatchObject([{ field: "price", severity: "critical" }]);
    expect(incidents[0].findings).toHaveLength(7);
  });

  test("is a second incident when another field breaks days later", () => {
    const shop = healthyShop();
    shop.crawl(2, () => ({ sku: null }));
    expect(shop.crawl(1, () => ({ sku: null, ...noPrice }))).toMatchObject([
      { field: "sku", severity: "warning" },
      { field: "price" },
    ]);
  });

  test("still fires after 20 days, against the same baseline, and resolves once mended", () => {
    const shop = healthyShop();
    expect(shop.crawl(20, (n) => (isThird(n) ? noPrice : {}))).toMatchObject([
      { isOpen: true, findings: [{ fillBefore: 1 }, {}] },
    ]);
    expect(shop.crawl(1)).toMatchObject([{ isOpen: false, field: "price" }]);
  });

  test("does not resolve when it is only partly mended", () => {
    const shop = healthyShop();
    shop.crawl(1, () => noPrice);
    expect(shop.crawl(2, (n) => (n % 6 === 0 ? noPrice : {}))).toMatchObject([{ isOpen: true }]);
  });

  test("does not resolve because a crawl in catalogue order has moved on", () => {
    const shop = healthyShop({ shuffled: false });
    expect(shop.crawl(1, (n) => (n < 180 ? noPrice : {}))).toMatchObject([{ isOpen: true }]);
    expect(shop.crawl(1)).toMatchObject([{ isOpen: false }]);
  });

  test.each([
    [30, 1],
    [300, 2],
  ])("coming back %i minutes after its recovery makes %i incident(s)", (minutes, count) => {
    const shop = healthyShop({ pages: 6000, healthyDays: 1 });
    const incidents = shop.crawl(1, (_, ms) => (ms < 60 * MINUTE || ms > (80 + minutes) * MINUTE ? noPrice : {}));
    expect(incidents).toHaveLength(count);
    const { isOpen, onsetAtMs, findings } = incidents.at(-1);
    expect([isOpen, findings[0].onsetAtMs]).toEqual([true, onsetAtMs]);
    // A visit every 14.4 s, so the count starts at that onset too.
    expect(findings[0].eligible).toBe(Math.round((2 * DAY_MS - onsetAtMs) / 14_400));
  });

  describe.each([
    ["all day", DAY_MS, true],
    ["in a minute", MINUTE, true],
    ["by one-off runs", MINUTE, false],
  ])("in a shop of 50 pages that is crawled %s", (_, passMs, shuffled) => {
    const small = (options) => healthyShop({ pages: 50, passMs, shuffled, ...options });

    test.each([1, 3, 20])(
      "fires when 5 stay without it after %i healthy days, until they are mended",
      (healthyDays) => {
        const shop = small({ healthyDays });
        const change = (n) => (n % 10 === 4 ? noPrice : {});
        const incidents = shop.crawl(3, change);
        expect(incidents).toMatchObject([{ field: "price", severity: "critical", isOpen: true }]);
        expect(incidents[0].onsetAtMs).toBe(healthyDays * DAY_MS + (4 * passMs) / 50);
        expect(incidents[0].findings[0].failed).toBe(15);
        expect(shop.crawl(30, change)).toMatchObject([{ isOpen: true }]);
        expect(shop.crawl(5)).toMatchObject([{ isOpen: false }]);
      },
    );

    test.each([
      ["two products that drop it for good", (n) => n % 25 === 4],
      ["products that drop it one by one over months", (n, day) => n % 10 === 4 && day > 3 + 2 * n],
    ])("stays quiet for %s", (_, isLost) => {
      expect(small().crawl(100, (n, _ms, day) => (isLost(n, day) ? noPrice : {}))).toEqual([]);
    });
  });

  describe.each([5, 12, 40])("on every page of a shop of %i, at its second visit", (pages) => {
    test.each([true, false])("fires once a short pass is over (recrawled: %s), until it is mended", (shuffled) => {
      const shop = healthyShop({ pages, shuffled, passMs: MINUTE, healthyDays: 1 });
      shop.crawl(1, () => noPrice);
      expect(shop.wait(7 * MINUTE)).toMatchObject([{ field: "price", isOpen: true, onsetAtMs: DAY_MS }]);
      shop.crawl(1);
      expect(shop.wait(7 * MINUTE)).toMatchObject([{ isOpen: false }]);
    });

    test("fires within a day's recrawl", () => {
      expect(healthyShop({ pages, healthyDays: 1 }).crawl(1, () => noPrice)).toMatchObject([{ isOpen: true }]);
    });

    test("but chance losses stay quiet", () => {
      const usual = (n, day) => (hash("md5", `${n} ${day}`, "buffer")[0] < 5 ? noPrice : {});
      expect(healthyShop({ pages, usual }).crawl(200)).toEqual([]);
    });
  });

  test("is noticed on a shop's second day, and not learnt as normal", () => {
    expect(healthyShop({ healthyDays: 1 }).crawl(1, (n) => (isThird(n) ? noPrice : {}))).toHaveLength(1);
  });

  test("is noticed on the second pass of a shop that is recrawled in a minute", () => {
    const shop = healthyShop({ pages: 120, passMs: MINUTE });
    expect(shop.crawl(1, (n) => (isThird(n) ? noPrice : {}))).toEqual([]);
    expect(shop.crawl(1, (n) => (isThird(n) ? noPrice : {}))).toMatchObject([{ onsetAtMs: 3 * DAY_MS }]);
  });

  test("is noticed within a crawl of half an hour", () => {
    const shop = healthyShop({ pages: 200, passMs: 30 * MINUTE });
    expect(shop.crawl(1, (n) => (isThird(n) ? noPrice : {}))).toHaveLength(1);
  });

  test("on new pages alone is a warning", () => {
    const shop = healthyShop();
    const incidents = shop.crawl(1, (n) => (n % 2 ? { url: `https://shop.example/p/new-${n}`, ...noPrice } : {}));
    expect(incidents).toMatchObject([{ kind: "fill-rate", field: "price", severity: "warning" }]);
  });
});

describe("a break in one part of the shop", () => {
  test.each([
    ["brand", "Brand 7", (n) => n % 50 === 7],
    ["category", "Category 4", (n) => n % 11 === 4],
    ["prefix", "/outlet/", (n) => n % 7 === 3],
  ])("names the %s, even when the brand goes too", (kind, name, isBroken) => {
    const shop = healthyShop();
    const incidents = shop.crawl(2, (n) => (isBroken(n) ? { ...noPrice, brand: null } : {}));
    expect(incidents).toMatchObject([{ field: "price", isOpen: true }]);
    expect(incidents[0].findings[0].concentration).toMatchObject({ kind, name });
    expect(shop.crawl(1)).toMatchObject([{ isOpen: false, summary: expect.stringContaining(name) }]);
  });

  test("names nothing when the loss is spread", () => {
    expect(healthyShop().crawl(2, (n) => (isThird(n) ? noPrice : {}))[0].findings[0].concentration).toBeNull();
  });

  test("is noticed on the second pass when a brand's pages are crawled together", () => {
    const shop = healthyShop({ passMs: 30 * MINUTE, usual: (n) => ({ brand: `Brand ${Math.floor(n / 8)}` }) });
    const incidents = shop.crawl(2, (n) => (n >= 80 && n < 88 ? noPrice : {}));
    expect(incidents).toMatchObject([{ summary: expect.stringContaining("in brand “Brand 10”") }]);
  });
});

describe.each([
  ["at one instant", 0],
  ["within a minute", MINUTE],
])("a history with each day's pages %s", (_, passMs) => {
  const history = (options) => healthyShop({ pages: 200, passMs, shuffled: false, ...options });

  test.each([
    ["a third of the prices lost", 200, (n) => (isThird(n) ? noPrice : {}), "fill-rate"],
    ["the same in a tiny shop", 30, (n) => (isThird(n) ? noPrice : {}), "fill-rate"],
    ["the first prices of a long list lost", 1500, (n) => (n < 300 ? noPrice : {}), "fill-rate"],
    ["a small brand's prices lost", 300, (n) => (n % 50 === 7 ? noPrice : {}), "fill-rate"],
    ["hundredfold prices", 200, (n) => ({ price: `${10 + n}00` }), "wrong-value"],
    ["another strategy", 200, () => ({ strategy: "dom" }), "strategy-shift"],
  ])("that ends with %s fires on that day, and resolves on a clean one", (_, pages, change, kind) => {
    const shop = history({ pages });
    const incidents = shop.crawl(1, change);
    expect(incidents).toMatchObject([{ kind, field: "price", isOpen: true }]);
    expect(Math.floor(incidents[0].onsetAtMs / DAY_MS)).toBe(3);
    expect(shop.crawl(1)).toMatchObject([{ isOpen: false }]);
  });

  test("does not date a break from a stray failure the day before", () => {
    const shop = history();
    shop.crawl(1, (n) => (n === 198 ? noPrice : {}));
    expect(shop.crawl(1, (n) => (isThird(n) ? noPrice : {}))).toMatchObject([{ onsetAtMs: 4 * DAY_MS }]);
  });

  test("stays quiet through stray failures, a sell-out, a sale and new pages without a SKU", () => {
    const shop = history({ usual: (n, day) => ((n + day * 7) % 50 === 0 ? noPrice : {}) });
    shop.crawl(1, (n) => (n % 2 ? { ...noPrice, availability: "out_of_stock" } : {}));
    shop.crawl(1, (n) => ({ price: ((10 + n) * 0.5).toFixed(2) }));
    expect(shop.crawl(1, (n) => (n < 20 ? { url: `https://shop.example/new/${n}`, sku: null } : {}))).toEqual([]);
  });
});

test.each([
  ["a tiny shop", 50, () => noPrice],
  ["a tiny brand", 300, (n) => (n % 50 === 7 ? noPrice : {})],
])("a history that ends with one clean day resolves the break of %s", (_, pages, change) => {
  const shop = healthyShop({ pages, shuffled: false });
  expect(shop.crawl(3, change)).toMatchObject([{ isOpen: true }]);
  expect(shop.crawl(1)).toMatchObject([{ isOpen: false }]);
});

test("a break resolves though its pages were failing before its onset", () => {
  const shop = healthyShop({ pages: 1200, passMs: 20 * MINUTE, shuffled: false, healthyDays: 2 });
  expect(shop.crawl(3, (n) => (n < 240 ? noPrice : {}))).toMatchObject([{ isOpen: true }]);
  expect(shop.crawl(1)).toMatchObject([{ isOpen: false }]);
});

test("a few bad minutes of an imported pass are a glitch, until the same pages fail on the next", () => {
  const shop = healthyShop({ pages: 1200, passMs: 20 * MINUTE, shuffled: false, healthyDays: 2 });
  const change = (_, ms) => (ms < 4 * MINUTE ? noPrice : {});
  expect(shop.crawl(1, change)).toEqual([]);
  expect(shop.crawl(1, change)).toMatchObject([{ field: "price", isOpen: true }]);
});

describe("a filled field", () => {
  test.each([
    ["a hundredfold price", (n) => ({ price: `${10 + n}00` }), "wrong-value", /^price changed scale/],
    ["another currency", () => ({ currency: "USD" }), "wrong-value", /^currency flipped from EUR to USD/],
    ["one price everywhere", () => ({ price: "4.99" }), "wrong-value", /^price became “4.99”/],
    ["one name everywhere", () => ({ name: "Basket" }), "wrong-value", /^name became “Basket”/],
    ["another strategy", () => ({ strategy: "dom" }), "strategy-shift", /^price now comes from dom instead of json-ld/],
  ])("with %s fires until it is as before", (_, change, kind, summary) => {
    const shop = healthyShop();
    expect(shop.crawl(9, change)).toMatchObject([{ kind, isOpen: true, summary: expect.stringMatching(summary) }]);
    expect(shop.crawl(2)).toMatchObject([{ isOpen: false }]);
  });
});

describe("another strategy", () => {
  const ruled = { priceStrategy: "rules", reader: { rulesVersion: 1 } };

  test.each([
    ["a rule that is rolled back", ruled, { reader: { rulesVersion: 2 } }],
    ["a new extractor", { reader: { extractorVersion: 1 } }, { strategy: "dom", reader: { extractorVersion: 2 } }],
    ["a feed that is turned on", {}, { strategy: "feed" }],
    ["a feed that is turned off", { strategy: "feed" }, {}],
  ])("is no shift after %s", (_, before, after) => {
    expect(healthyShop({ usual: (_, day) => (day < 3 ? before : after) }).crawl(3)).toEqual([]);
  });

  test("is a shift when a rule in force stops matching, though the rules were edited earlier", () => {
    const shop = healthyShop({ usual: (_, day) => (day < 2 ? ruled : { ...ruled, reader: { rulesVersion: 2 } }) });
    expect(shop.crawl(3, () => ({ priceStrategy: "dom" }))).toMatchObject([{ kind: "strategy-shift", isOpen: true }]);
  });
});

describe("nothing fires for", () => {
  test.each([
    ["a sale of 70% off everything", (n) => ({ price: ((10 + n) * 0.3).toFixed(2) })],
    ["one category at one price", (n) => (n % 11 === 4 ? { price: "49.00" } : {})],
    ["sold-out products without a price", (n) => (n % 2 ? { ...noPrice, availability: "out_of_stock" } : {})],
    ["rules taking over", () => ({ strategy: "rules" })],
    ["a few products that drop a field for good", (n) => (n % 200 === 7 ? { sku: null } : {})],
  ])("%s", (_, change) => {
    expect(healthyShop().crawl(9, change)).toEqual([]);
  });

  test("a five-minute glitch, however many pages it takes", () => {
    const shop = healthyShop({ pages: 6000, passMs: 10 * MINUTE, healthyDays: 1 });
    expect(shop.crawl(1, (_, ms) => (ms < 5 * MINUTE ? null : {}))).toEqual([]);
  });

  test("a restock, though sold-out pages are read another way", () => {
    const shop = healthyShop({ usual: (_, day) => (day < 3 ? { availability: "out_of_stock", strategy: "dom" } : {}) });
    expect(shop.crawl(2)).toEqual([]);
  });

  test("a field that has always come and gone", () => {
    const shop = healthyShop({ usual: (n, day) => ((n * 7 + day * 3) % 10 < 3 ? { sku: null } : {}) });
    expect(shop.crawl(5)).toEqual([]);
  });

  test("a field that is not watched", () => {
    expect(healthyShop({ settings: { watchedFields: ["price"] } }).crawl(2, () => ({ sku: null }))).toEqual([]);
  });
});

test("sensitivity decides whether a loss of 4% is an incident", () => {
  const incidentsAt = (sensitivity) =>
    healthyShop({ settings: { sensitivity } }).crawl(2, (n) => (n % 23 === 0 ? noPrice : {}));
  expect([incidentsAt("high").length, incidentsAt("low").length]).toEqual([1, 0]);
});

test.each([
  ["loss", (n) => (isThird(n) ? noPrice : {})],
  ["scale", (n) => ({ price: `${10 + n}00` })],
  ["strategy", () => ({ strategy: "dom" })],
])("an accepted %s stays quiet, and the next break still fires", (_, change) => {
  const shop = healthyShop();
  shop.crawl(1, change);
  shop.accept();
  expect(shop.crawl(3, change)).toMatchObject([{ isOpen: false }]);
  expect(shop.crawl(1, () => noPrice)).toMatchObject([{ isOpen: false }, { isOpen: true }]);
});

test("accepting one brand's loss leaves the rest of the shop watched from the next page on", () => {
  const shop = healthyShop();
  shop.crawl(1, (n) => (n % 50 === 7 ? noPrice : {}));
  shop.accept();
  expect(shop.crawl(1, () => noPrice).at(-1)).toMatchObject({ isOpen: true, severity: "critical" });
});

test("a rule that brings the price back resolves the strategy shifts that came with the loss", () => {
  const shop = healthyShop();
  shop.crawl(2, (n) => (isThird(n) ? { price: null, strategy: "dom" } : {}));
  const incidents = shop.crawl(3, (n) => (isThird(n) ? { strategy: "dom", priceStrategy: "rules" } : {}));
  expect(incidents).toMatchObject([{ kind: "fill-rate", isOpen: false }]);
  expect(incidents[0].findings.map(({ check }) => check)).toContain("strategy");
});

test("a field that is no longer watched stops firing", () => {
  const { crawl, state } = healthyShop();
  crawl(1, () => ({ sku: null }));
  dropUnwatched(state, tuningOf(driftSettingsSchema.parse({ watchedFields: [] }), fieldsOf(null)));
  expect(crawl(0)).toMatchObject([{ isOpen: false }]);
});

test("the state stays small when every page has a brand of its own and all of them break", () => {
  const { crawl, state } = healthyShop({ pages: 5000, healthyDays: 1, usual: (n) => ({ brand: `Brand ${n}` }) });
  crawl(1, () => null);
  expect(JSON.stringify(state).length).toBeLessThan(300_000);
});
