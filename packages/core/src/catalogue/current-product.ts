import { isDeepStrictEqual } from "node:util";
import { type Field, isCustom } from "@crawldeck/model/fields";
import { fieldsIn, fieldValue, type Observed, type Product, type Variant } from "@crawldeck/model/product";
import type { ProductChangeType } from "@crawldeck/model/product-change";
import type { StateReason, Trouble } from "@crawldeck/model/product-state";
import type { CanonicalUrl } from "../url/canonicalize";
import type { UrlKey } from "../url/url-key";
import { variantSwitch } from "./variant-switch";

export type Extracted = Omit<Observed, "rejected">;
export type Price = Pick<Product, "price" | "regularPrice" | "currency">;

/** What is believed of a product. */
export interface Belief extends Extracted {
  observedAtMs: number;
  /** The last price that was not null, kept only while the product has none. */
  lastPrice: Price | null;
  goneAtMs: number | null;
  goneReason: StateReason | null;
}

/** Visits that contradict the belief, and are not believed yet. */
export interface Suspicion {
  trouble: Trouble;
  reason: StateReason;
  sinceMs: number;
  lastAtMs: number;
  sightings: number;
  /** For a held value, what the last visit showed. */
  seen?: Extracted;
  /** The variant whose price is doubted, where that is not the price which the page showed before. */
  variant?: { was: Variant; now: Variant };
  /** Where a redirect leads, or the status of a refusal. */
  detail?: string;
  /** The number of the visit, while the redirect's target has not been looked at. It may be the same product. */
  awaitedVisit?: number;
  /** The operator has called this price wrong. */
  isRejected?: boolean;
}

/** A row of the catalogue, for a URL that has ever shown a product. */
export interface CurrentProduct extends Belief {
  key: UrlKey;
  url: CanonicalUrl;
  /** The last known values, which outlive a broken extraction. */
  name: string | null;
  brand: string | null;
  /** The same product as another URL's, and so left out of lists. */
  isAlias: boolean;
  isTwinCopy: boolean;
  suspicion: Suspicion | null;
  /** What was believed before a change that may yet turn out to be part of an incident. */
  prior: { belief: Belief; change: Suspicion } | null;
}

/** What a visit says of a product. */
export type Report = { key: UrlKey; url: CanonicalUrl; atMs: number } & (
  | { kind: "page"; observed: Extracted; title?: string | null; namesOtherPage?: boolean; isUnparsed?: boolean }
  | { kind: "absent"; reason: StateReason; detail?: string }
);

export function priceOf({ product, lastPrice }: Belief): Price | null {
  if (!product?.price) return lastPrice;
  return { price: product.price, regularPrice: product.regularPrice, currency: product.currency };
}

export const isKnown = (row: CurrentProduct | null | undefined): boolean =>
  Boolean(row && row.goneAtMs === null && (!row.isAlias || row.isTwinCopy));

/** The row once a report is believed. Reports come oldest first, and an older one never replaces a newer observation. */
export function withReport(row: CurrentProduct | null, report: Report): CurrentProduct | null {
  const { key, url, atMs } = report;
  // A page without a product replaces the observation only when it is a revision of it.
  if (report.kind === "absent" || (!report.observed.product && atMs !== row?.observedAtMs)) {
    if (!row || atMs <= row.observedAtMs || (row.goneAtMs !== null && row.goneAtMs <= atMs)) return row;
    return { ...row, goneAtMs: atMs, goneReason: report.kind === "absent" ? report.reason : "no-product" };
  }
  const { product, sources, extractorVersion, rulesVersion } = report.observed;
  const name = product?.name ?? row?.name ?? null;
  const brand = product?.brand ?? row?.brand ?? null;
  if (row && atMs < row.observedAtMs) return { ...row, name, brand };
  const stillGone = row?.goneAtMs && row.goneAtMs > atMs ? row : null;
  // Every visit comes through here, and spreading the row would take most of its time.
  return {
    key,
    url,
    observedAtMs: atMs,
    product,
    sources,
    extractorVersion,
    rulesVersion,
    name,
    brand,
    lastPrice: row && !product?.price ? priceOf(row) : null,
    goneAtMs: stillGone?.goneAtMs ?? null,
    goneReason: stillGone?.goneReason ?? null,
    isAlias: row?.isAlias ?? false,
    isTwinCopy: row?.isTwinCopy ?? false,
    suspicion: row?.suspicion ?? null,
    prior: row?.prior ?? null,
  };
}

/** Whether a page is a copy of its twin's is decided apart from this, and outlasts a fetch. */
export function withAlias(row: CurrentProduct, isAlias: boolean): CurrentProduct {
  if ((row.isAlias && !row.isTwinCopy) === isAlias) return row;
  return { ...row, isAlias, isTwinCopy: false, ...(isAlias && { suspicion: null, prior: null }) };
}

/** A built-in field that an upgrade has brought is no change in the product. */
export function changedFields(before: Product | null, after: Product | null): (Field | "variants")[] {
  const fields = fieldsIn(before, after).filter((field) => {
    const earlier = fieldValue(before, field);
    const isNew = before !== null && earlier === undefined && !isCustom(field);
    return !isNew && !isDeepStrictEqual(earlier ?? null, fieldValue(after, field) ?? null);
  });
  return areSameVariants(before?.variants ?? [], after?.variants ?? []) ? fields : [...fields, "variants"];
}

/** The same for the feed. Another variant's price is a change only where it differs from that variant's own before. */
export function toldFields(before: Belief, after: Belief): (Field | "variants" | "shownVariant")[] {
  const fields = changedFields(before.product, after.product);
  // A revision of one capture corrects what was read, and the page showed one variant all along.
  const change = before.observedAtMs !== after.observedAtMs && variantSwitch(before.product, after.product);
  if (!change) return fields;
  const hasMoved = (key: "price" | "regularPrice") =>
    change.earlier?.price && change.earlier[key] !== after.product?.[key];
  const isTold = (field: (typeof fields)[number]) =>
    field === "price" || field === "regularPrice" ? hasMoved(field) : field !== "unitPrice" || hasMoved("price");
  return [...fields.filter(isTold), "shownVariant"];
}

/** Only what the earlier ones were asked for is compared. */
function areSameVariants(before: readonly Variant[], after: readonly Variant[]): boolean {
  const isSame = (variant: Variant, at: number) =>
    (Object.keys(variant) as (keyof Variant)[]).every((key) => variant[key] === (after[at]?.[key] ?? null));
  return before.length === after.length && before.every(isSame);
}

/** What the change feed must be told. */
export function changeBetween(before: CurrentProduct | null, after: CurrentProduct | null): ProductChangeType | null {
  if (!before || before.isAlias) return after && !after.isAlias ? "added" : null;
  if (!after || after.isAlias) return "removed";
  if (before.goneAtMs === after.goneAtMs && changedFields(before.product, after.product).length === 0) return null;
  return after.goneAtMs === null ? "updated" : "gone";
}
