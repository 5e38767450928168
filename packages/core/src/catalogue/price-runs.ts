import type { Availability } from "@crawldeck/model/field-types";
import type { Report } from "./current-product";

export interface Offer {
  price: string | null;
  regularPrice: string | null;
  currency: string | null;
  availability: Availability | null;
}

/** What one visit saw. A page that is gone, or shows no product, has an empty offer. */
export interface PricePoint extends Offer {
  atMs: number;
  isProduct: boolean;
  brand: string | null;
}

export function pointOf(report: Report): PricePoint {
  const product = report.kind === "page" ? report.observed.product : null;
  const { price = null, regularPrice = null, currency = null, availability = null, brand = null } = product ?? {};
  return { atMs: report.atMs, isProduct: product !== null, price, regularPrice, currency, availability, brand };
}

/** Visits in a row that saw the same offer, from the first of them to the last. */
export interface PriceRun extends Offer {
  fromMs: number;
  toMs: number;
  /** The first brand seen in the run, which outlives a break of that field. */
  brand: string | null;
}

/**
 * A product's runs with these visits worked in, in whatever order they come. The ends of a run stand in for
 * visits that retention has removed, and a point at the same time replaces them.
 */
export function withPoints(runs: readonly PriceRun[], points: readonly PricePoint[]): PriceRun[] {
  const ends = runs.flatMap(({ fromMs, toMs, ...seen }) =>
    [fromMs, toMs].map((atMs) => ({ ...seen, atMs, isProduct: true })),
  );
  const byTime = new Map([...ends, ...points].map((point) => [point.atMs, point]));
  const merged: PriceRun[] = [];
  for (const { atMs, isProduct, ...seen } of [...byTime.values()].sort((a, b) => a.atMs - b.atMs)) {
    const last = merged.at(-1);
    if (last && isSameOffer(last, seen)) Object.assign(last, { toMs: atMs, brand: last.brand ?? seen.brand });
    else if (last || isProduct) merged.push({ ...seen, fromMs: atMs, toMs: atMs });
  }
  return merged;
}

function isSameOffer(one: Offer, other: Offer): boolean {
  return (["price", "regularPrice", "currency", "availability"] as const).every((key) => one[key] === other[key]);
}
