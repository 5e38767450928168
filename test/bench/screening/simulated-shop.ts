import type { Extracted, Report } from "@crawldeck/core/catalogue/current-product";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { DAY_MS } from "@crawldeck/model/day";
import { type Product, withEveryField } from "@crawldeck/model/product";

/** Shares of the products, each day. */
export const DAILY = { turnover: 0.01, quadruples: 0.0002, moves: 0.03, restocks: 0.03 };
const SOLD_OUT_SHARE = 1 / 12;
const ONE_PRICE = "19.99";

type Absence = Pick<Extract<Report, { kind: "absent" }>, "reason" | "detail">;
const NOT_FOUND: Absence = { reason: "not-found" };
const NO_PRODUCT: Absence = { reason: "no-product" };
const DELISTINGS: Absence[] = [NOT_FOUND, NO_PRODUCT, { reason: "redirect", detail: "/sale" }];

const times = (factor: number) => (product: Product) => ({
  ...product,
  price: (Number(product.price) * factor).toFixed(2),
  regularPrice: product.regularPrice && (Number(product.regularPrice) * factor).toFixed(2),
});

/** What a broken page shows. */
export const FAULTS = {
  "times-10": times(10),
  "times-100": times(100),
  maintenance: () => ({ reason: "redirect", detail: "/maintenance" }),
  chooser: () => ({ reason: "redirect", detail: "/choose-country" }),
  notice: () => NO_PRODUCT,
  "401": () => ({ reason: "refused", detail: "401" }),
  "404": () => NOT_FOUND,
  "sold-out": (product) => ({ ...product, availability: "out_of_stock" }),
  "one-price": (product) => ({ ...product, price: ONE_PRICE, regularPrice: null }),
} satisfies Record<string, (product: Product) => Product | Absence>;

export interface Break {
  fault: keyof typeof FAULTS;
  share: number;
  /** One brand has `share` of the products, and its pages break. Otherwise each break picks its own. */
  isOneBrand: boolean;
  fromMs: number;
  toMs: number;
}

export interface Item {
  key: UrlKey;
  url: CanonicalUrl;
  /** From 0 to 1: its place in hash order, and among the brands. */
  place: number;
  brand: number;
  listPrice: number;
  isSoldOut: boolean;
  clearedUntilDay: number;
  /** What its page shows while the shop is healthy. */
  truth: Extracted | Absence;
}

const BLANK = withEveryField({ variants: [] } as unknown as Product) as Product;
/** To 0.99, to whole units, or to a ladder of price points that grows coarser with the price. */
const ROUNDINGS = [
  (price: number) => Math.ceil(price) - 0.01,
  (price: number) => Math.max(1, Math.round(price)),
  (price: number) => {
    const step = price < 10 ? 1 : price < 100 ? 5 : 10;
    return Math.max(1, Math.round(price / step)) * step - 0.01;
  },
];

/**
 * Prices run from 5 to 500, and the shop changes at midnight. For one week in eight everything is 30% off, every other
 * time without struck prices. For ten days in sixty a fifth of the shop is 80% off beside struck prices.
 */
export class SimulatedShop {
  readonly living: Item[];
  private created = 0;
  private day = 0;
  private readonly round: (price: number) => number;
  private readonly calendar: number;

  constructor(
    size: number,
    private readonly random: () => number,
  ) {
    this.round = ROUNDINGS[Math.floor(random() * ROUNDINGS.length)];
    this.calendar = Math.floor(random() * 1000);
    this.living = Array.from({ length: size }, () => this.newItem());
  }

  /** Returns the products that are new. */
  beginDay(day: number): Item[] {
    const { random, living } = this;
    this.day = day;
    const date = day + this.calendar;
    const added: Item[] = [];
    for (let at = 0; at < living.length; at++) {
      const item = living[at];
      let chance = random();
      if (chance < DAILY.turnover) {
        item.truth = DELISTINGS[Math.floor(random() * DELISTINGS.length)];
        living[at] = this.newItem();
        added.push(living[at]);
        continue;
      }
      chance -= DAILY.turnover;
      const isCleared = date % 60 === 0 && random() < 0.2;
      if (isCleared) item.clearedUntilDay = day + 10;
      if (chance < DAILY.quadruples) item.listPrice *= 4;
      else if (chance < DAILY.moves) item.listPrice *= 0.85 + 0.3 * random();
      else if (chance < DAILY.moves + DAILY.restocks) item.isSoldOut = random() < SOLD_OUT_SHARE;
      else if (!isCleared && item.clearedUntilDay !== day && date % 56 !== 0 && date % 56 !== 7) continue;
      item.truth = this.pageOf(item);
    }
    return added;
  }

  private newItem(): Item {
    const { random } = this;
    const key = String(this.created++) as UrlKey;
    const item: Item = {
      key,
      url: `/p/${key}` as CanonicalUrl,
      place: random(),
      brand: random(),
      listPrice: 5 * 100 ** (random() ** 1.5),
      isSoldOut: random() < SOLD_OUT_SHARE,
      clearedUntilDay: -1,
      truth: NO_PRODUCT,
    };
    item.truth = this.pageOf(item);
    return item;
  }

  private pageOf({ key, listPrice, isSoldOut, clearedUntilDay }: Item): Extracted {
    const date = this.day + this.calendar;
    const isCleared = this.day < clearedUntilDay;
    const factor = isCleared ? 0.2 : date % 56 < 7 ? 0.7 : 1;
    const regular = this.round(listPrice);
    const product: Product = {
      ...BLANK,
      name: key,
      sku: key,
      price: this.round(regular * factor).toFixed(2),
      regularPrice: isCleared || date % 112 < 7 ? regular.toFixed(2) : null,
      currency: "EUR",
      availability: isSoldOut ? "out_of_stock" : "in_stock",
    };
    return { product, sources: {}, extractorVersion: 1, rulesVersion: null };
  }
}

export function isHit({ share, isOneBrand, fromMs, toMs }: Break, item: Item, atMs: number): boolean {
  if (atMs < fromMs || atMs >= toMs) return false;
  return (isOneBrand ? item.brand : (item.brand * 9973 + (fromMs / DAY_MS) * item.place * 997) % 1) < share;
}

export function reportOf({ key, url, truth }: Item, atMs: number, fault?: Break["fault"]): Report {
  if ("reason" in truth) return { key, url, atMs, kind: "absent", ...truth };
  if (!fault || !truth.product) return { key, url, atMs, kind: "page", observed: truth };
  const shown = FAULTS[fault](truth.product);
  return "reason" in shown
    ? { key, url, atMs, kind: "absent", ...shown }
    : { key, url, atMs, kind: "page", observed: { ...truth, product: shown } };
}
