import type { Counts } from "./counters";
import type { SkipCounts } from "./skips";

export const PRODUCT_STATES = ["current", "held", "missing", "gone"] as const;
export type ProductState = (typeof PRODUCT_STATES)[number];

/** Why a product is not current. The first four hold a value, and the others miss the product. */
export const STATE_REASONS = {
  "price-jump": "Its price is at least three times higher or lower than the last one",
  currency: "Its currency has changed",
  "one-price": "It has taken the same price as many others",
  "sold-out": "It has sold out together with most of the shop",
  redirect: "Its page redirects to something else",
  "no-product": "Its page shows no product",
  unreadable: "Its page still names it, but no product can be read there",
  unparsed: "Its page still shows a product, but your parser found none",
  refused: "The shop refuses its page",
  "not-found": "Its page answers 404 or 410",
  unlisted: "The shop's feed no longer lists it",
  delisted: "Its page shows no product, and the sitemap no longer lists it",
} as const;
export type StateReason = keyof typeof STATE_REASONS;

/** The kinds of trouble that are counted apart, each of which can become an incident. */
export const TROUBLES = ["price", "one-price", "sold-out", "missing"] as const;
export type Trouble = (typeof TROUBLES)[number];

/** A domain has one screening alert about wrong values, and one about missing products. */
export type IncidentSubject = "values" | "products";
export const subjectOf = (trouble: Trouble): IncidentSubject => (trouble === "missing" ? "products" : "values");

/** The pass that a domain is in, or last finished. */
export interface OpenPass {
  /** The domain's `pass` when it began. */
  number: number;
  startedAtMs: number;
  /** The domain's counts at that time. */
  totals: Counts;
  /** A pass from the start URLs ends when nothing is left. One of a recrawl ends after a period. */
  isFromStart: boolean;
  isEnded: boolean;
}

/** What one pass over a shop found. `held` and `missing` are as they stood at its end, and `gone` left during it. */
export interface Coverage {
  listed: number;
  fetched: number;
  products: number;
  new: number;
  held: number;
  missing: number;
  gone: number;
  skipped: number;
  /** Sitemaps that were cut short or could not be read, so that `listed` is too low. */
  brokenSitemaps: number;
  /** Absent from passes that an earlier release made. */
  skips?: SkipCounts;
}
