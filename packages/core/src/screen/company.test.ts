import { DAY_MS } from "@crawldeck/model/day";
import type { Trouble } from "@crawldeck/model/product-state";
import { expect, test } from "vitest";
import type { UrlKey } from "../url/url-key";
import { companyWanted, countVisits, weighSighting } from "./company";
import { newScreenState, type Sighting } from "./state";

/** Trouble at every so many visits of a large shop. `opensAt` is the sighting that makes it an incident. */
function troubled(trouble: Trouble, gap: number, count: number, more = (_: number): Partial<Sighting> => ({})) {
  const state = { ...newScreenState(), known: 5000 };
  for (let at = 1; at <= count; at++) {
    countVisits(state, gap);
    const sighting = { key: String(at) as UrlKey, visit: state.visits, atMs: 0, ageMs: DAY_MS, ...more(at) };
    if (weighSighting(state, trouble, { reason: "no-product", ...sighting })) return { state, opensAt: at };
  }
  return { state, opensAt: null };
}

test("a tenth of the visits is an incident, and usual turnover is none", () => {
  expect(troubled("price", 10, 20).opensAt).toBe(4);
  expect(troubled("missing", 10, 30).opensAt).not.toBeNull();
  expect(troubled("missing", 60, 200).opensAt).toBeNull();
  expect(troubled("sold-out", 3, 200).opensAt).toBeNull();
});

test("one price is an incident for products that had many, and not for neighbours with a stray among them", () => {
  const from = (was: (at: number) => number) => (at: number) => ({ price: "9.99", was: String(was(at)) });
  expect(
    troubled(
      "one-price",
      1,
      20,
      from((at) => 5 * at),
    ).opensAt,
  ).toBe(5);
  expect(
    troubled(
      "one-price",
      1,
      20,
      from((at) => (at === 3 ? 2.5 : 13 + (at % 4))),
    ).opensAt,
  ).toBeNull();
});

test("a second odd product widens the company", () => {
  expect(companyWanted(troubled("price", 30, 1).state, "price", 30)).toBe(70);
  expect(companyWanted(troubled("price", 30, 2).state, "price", 30)).toBe(300);
});
