import type { ObservedPage } from "@crawldeck/core/drift/observed-page";
import { DAY_MS } from "@crawldeck/model/day";
import { BUILT_IN_KEYS, type Field } from "@crawldeck/model/fields";

export const SIMULATED_FIELDS = "name brand sku gtin mpn price currency availability image description".split(" ");

/** The simulation keeps a page's filled fields as bits, in the order of SIMULATED_FIELDS. */
export type Visit = ObservedPage & { filled: number };
export const fieldBit = (field: Field) => 1 << SIMULATED_FIELDS.indexOf(field);
const maskOf = (fields: Field[]) => fields.reduce((mask, field) => mask | fieldBit(field), 0);
export const WINNERS = Array.from({ length: 2 ** SIMULATED_FIELDS.length }, (_, mask) =>
  Object.fromEntries(
    BUILT_IN_KEYS.map((field) => [
      field,
      SIMULATED_FIELDS.includes(field) && mask & fieldBit(field) ? "json-ld" : null,
    ]),
  ),
);

export const OFFER = maskOf(["price", "currency"]);
const FLAKY_SHARE = 0.02;
const GLITCHES_PER_DAY = 0.5;

export interface ShopPlan {
  seed: number;
  pagesPerDay: number;
  order: "hash" | "category";
  /** How long one pass takes; a whole day by default. */
  passMs?: number;
}

export interface Page {
  visit: Visit;
  has: number;
  price: number;
}

/** Mulberry32. */
export function seededRandom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * A catalogue of 40 uneven categories and 60 brands, crawled once a day. Some categories have no GTIN, MPN or
 * description. On any visit each field is missing by chance 2% of the time. A twelfth of the products are sold out,
 * 1% of the URLs are new each day, 3% of the prices move, and one week in four 40% of the shop is 30% off.
 * Every other day on average, all pages yield nothing for up to five minutes.
 */
export function simulatedShop({ seed, pagesPerDay, order, passMs = DAY_MS }: ShopPlan) {
  const random = seededRandom(seed);
  const uneven = (count: number) => Math.floor((count + 1) ** random()) - 1;
  const optional: Field[] = ["gtin", "mpn", "description"];
  const categoryFields = Array.from({ length: 40 }, () =>
    maskOf(SIMULATED_FIELDS.filter((field) => !optional.includes(field) || random() < 0.7)),
  );
  const blank = { atMs: 0, shuffled: order === "hash", isProduct: false, filled: 0, winners: {} };
  const keys = (kind: string) => Array.from({ length: 60 }, (_, i) => `${kind}:${i}`);
  const [brands, categories] = [keys("brand"), keys("category")];
  let created = 0;

  function newPage(category: number): Page {
    const url = `/p/${created++}`;
    const price = 5 + Math.floor(200 * random() ** 2);
    const values = { name: url, sku: url, price: `${price}.99`, currency: "EUR" };
    const segments = [brands[uneven(60)], categories[category], "prefix:/p/"] as const;
    const visit = { ...blank, url, values, segments, soldOut: random() < 1 / 12 };
    return { visit, has: categoryFields[category], price };
  }

  const placed = Array.from({ length: pagesPerDay }, () => uneven(40));
  if (order === "category") placed.sort((a, b) => a - b);
  const pages = placed.map(newPage);
  const bits = SIMULATED_FIELDS.map(fieldBit);
  const fieldsToNextFlake = () => Math.floor(Math.log(1 - random()) / Math.log(1 - FLAKY_SHARE));
  const nextGlitch = (afterMs: number) => afterMs - (Math.log(1 - random()) * DAY_MS) / GLITCHES_PER_DAY;
  let flake = fieldsToNextFlake();
  let glitchFromMs = nextGlitch(0);
  let glitchMs = random() * 300_000;

  /** Calls `onVisit` for each page, with `isNew` when the slot holds a URL never seen before. It may change the visit's `filled`. */
  function crawlDay(day: number, onVisit: (visit: Visit, slot: number, isNew: boolean) => void) {
    const saleChanges = (day + 7 * seed) % 28 === 21 || (day + 7 * seed) % 28 === 0;
    const discount = (day + 7 * seed) % 28 >= 21 ? 0.7 : 1;
    for (let slot = 0; slot < pagesPerDay; slot++) {
      const chance = random();
      const isNew = day === 0 || chance < 0.01;
      if (isNew && day > 0) pages[slot] = newPage(placed[slot]);
      const page = pages[slot];
      const { visit } = page;
      if (chance > 0.97) page.price = Math.max(1, Math.round(page.price * (0.85 + 0.3 * random())));
      else if (chance > 0.94) visit.soldOut = random() < 1 / 12;
      if (chance > 0.97 || saleChanges) {
        visit.values = { ...visit.values, price: `${Math.round(page.price * (slot % 5 < 2 ? discount : 1))}.99` };
      }
      visit.atMs = day * DAY_MS + Math.floor((slot * passMs) / pagesPerDay);
      visit.filled = visit.soldOut ? page.has & ~OFFER : page.has;
      for (; flake < bits.length; flake += 1 + fieldsToNextFlake()) visit.filled &= ~bits[flake];
      flake -= bits.length;
      while (visit.atMs >= glitchFromMs + glitchMs)
        [glitchFromMs, glitchMs] = [nextGlitch(glitchFromMs), random() * 300_000];
      visit.isProduct = visit.atMs < glitchFromMs;
      if (visit.isProduct) onVisit(visit, slot, isNew);
      else onVisit({ ...visit, filled: 0, soldOut: false }, slot, isNew);
    }
  }

  return { crawlDay, random };
}
