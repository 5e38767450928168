import { DAY_MS } from "@crawldeck/model/day";
import { describe, expect, test } from "vitest";
import type { UrlKey } from "../url/url-key";
import { type Shown, TestCatalogue, usualPrice } from "./test-catalogue";

const times = (factor: number) => (id: number) => ({ price: String(factor * usualPrice(id)) });
const only = (isHit: (id: number) => boolean, show: (id: number) => Shown) => (id: number) =>
  isHit(id) ? show(id) : {};
const priceAt = (shop: TestCatalogue, id: number) => Number(shop.rows.get(String(id) as UrlKey)?.product?.price);

describe.each<[string, (id: number) => Shown]>([
  ["a jump", times(10)],
  ["a 404", () => "not-found"],
  ["a redirect", () => "redirect"],
])("%s in a small shop", (name, show) => {
  const gone = (count: number) => (name === "a jump" ? 0 : count);

  test("is one incident in all, 80% or a quarter of it, even after a week, and ends with the recovery", () => {
    for (const size of [20, 60]) {
      const shop = new TestCatalogue(size);
      const hits = [() => true, (id: number) => id % 5 > 0, (id: number) => id % 4 === 3];
      for (const [at, isHit] of hits.entries()) {
        shop.pass(only(isHit, show), { afterMs: 7 * DAY_MS });
        expect(shop.counts).toEqual({ alerts: at + 1, waiting: [...Array(size).keys()].filter(isHit).length, gone: 0 });
        shop.pass();
        expect([shop.incidents, shop.counts.waiting]).toEqual([[], 0]);
      }
      expect(shop.published.size).toBe(size);
    }
  });

  test("gets through in its pass for three products, even beside three of the pass before", () => {
    const shop = new TestCatalogue(20);
    shop.pass(only((id) => id >= 17, show));
    expect(shop.counts).toEqual({ alerts: 0, waiting: 0, gone: gone(3) });
    shop.pass(only((id) => id < 3 || id >= 17, show));
    expect(shop.counts).toEqual({ alerts: 0, waiting: 0, gone: gone(6) });
  });

  test("is accepted once, for the products that are still to be visited too", () => {
    const shop = new TestCatalogue(40);
    shop.pass(show, { upTo: 10 });
    shop.accept();
    shop.pass(show);
    expect(shop.counts).toEqual({ alerts: 1, waiting: 0, gone: gone(40) });
  });
});

test("a sale costs no request", () => {
  const shop = new TestCatalogue(30);
  expect(shop.pass((id) => ({ price: String(5 * Math.round(0.14 * usualPrice(id))) }))).toBe(30);
  expect(shop.counts).toMatchObject({ alerts: 0, waiting: 0 });
});

test.each<Shown>([{ price: "40" }, { availability: "out_of_stock" }])(
  "%o for all is taken back, and accepted once",
  (shown) => {
    const shop = new TestCatalogue(60);
    shop.pass(() => shown, { upTo: 20 });
    expect(shop.counts.waiting).toBeGreaterThanOrEqual(19);
    shop.accept();
    shop.pass(() => shown);
    expect(shop.counts).toMatchObject({ alerts: 1, waiting: 0 });
  },
);

test("the real delistings that an incident leaves behind go, and make no second one", () => {
  const shop = new TestCatalogue(200);
  const isDelisted = (id: number) => id % 30 === 0;
  shop.pass(() => "not-found");
  shop.pass(only(isDelisted, () => "not-found"));
  expect(shop.counts).toEqual({ alerts: 1, waiting: 0, gone: 7 });
});

test("four delistings side by side in a larger shop resolve by themselves", () => {
  const shop = new TestCatalogue(120);
  const show = only(
    (id) => id < 4,
    () => "no-product",
  );
  shop.pass(show);
  shop.pass(show);
  expect(shop.counts).toEqual({ alerts: 1, waiting: 0, gone: 4 });
});

test("a product that was first found at a wrong price is put right by the recovery", () => {
  const shop = new TestCatalogue(20);
  shop.size = 26;
  shop.pass(times(10));
  shop.pass(times(10));
  shop.pass();
  expect([shop.counts, shop.incidents]).toEqual([{ alerts: 1, waiting: 0, gone: 0 }, []]);
  expect([priceAt(shop, 25), shop.reverted.size]).toEqual([usualPrice(25), 6]);
});

test("a break's first price that passed for a lone one is reverted with the rest", () => {
  const shop = new TestCatalogue(30);
  shop.pass(only((id) => id === 29, times(10)));
  expect(priceAt(shop, 29)).toBe(10 * usualPrice(29));
  shop.pass(times(10));
  expect(priceAt(shop, 29)).toBe(usualPrice(29));
});

test("a rejected price stays out", () => {
  const shop = new TestCatalogue(20);
  shop.pass(times(10));
  shop.screener().reject("3" as UrlKey);
  shop.pass(only((id) => id === 3, times(10)));
  expect([priceAt(shop, 3), shop.incidents]).toEqual([usualPrice(3), []]);
});
