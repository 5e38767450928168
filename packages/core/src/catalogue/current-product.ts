import { isDeepStrictEqual } from "node:util";
import { isCustom } from "@crawldeck/model/fields";
import { fieldsIn, fieldValue, type Observed, type Product } from "@crawldeck/model/product";
import type { ProductChangeType } from "@crawldeck/model/product-change";
import type { CanonicalUrl } from "../url/canonicalize";
import type { UrlKey } from "../url/url-key";

/** A row of the catalogue: the newest observation of a URL that has ever shown a product. */
export interface CurrentProduct extends Omit<Observed, "rejected"> {
  key: UrlKey;
  url: CanonicalUrl;
  observedAtMs: number;
  /** The last known values, which outlive a broken extraction. */
  name: string | null;
  brand: string | null;
  goneAtMs: number | null;
  /** The same product as another URL's, and so left out of lists. */
  isAlias: boolean;
  isTwinCopy: boolean;
}

/** What a visit says of a product. */
export type Report = { key: UrlKey; url: CanonicalUrl; atMs: number } & (
  | { kind: "page"; observed: Omit<Observed, "rejected"> }
  | { kind: "gone" }
);

/** The row after one more report. Reports come oldest first, and an older one never replaces a newer observation. */
export function withReport(row: CurrentProduct | null, report: Report): CurrentProduct | null {
  const { key, url, atMs } = report;
  if (report.kind === "gone") {
    return row && atMs > row.observedAtMs ? { ...row, goneAtMs: Math.min(row.goneAtMs ?? atMs, atMs) } : row;
  }
  const { product, sources, extractorVersion, rulesVersion } = report.observed;
  if (!row && !product) return null;
  const known = { name: product?.name ?? row?.name ?? null, brand: product?.brand ?? row?.brand ?? null };
  if (row && atMs < row.observedAtMs) return { ...row, ...known };
  const goneAtMs = row?.goneAtMs && row.goneAtMs > atMs ? row.goneAtMs : null;
  const listing = { isAlias: row?.isAlias ?? false, isTwinCopy: row?.isTwinCopy ?? false };
  return {
    key,
    url,
    observedAtMs: atMs,
    product,
    sources,
    extractorVersion,
    rulesVersion,
    goneAtMs,
    ...known,
    ...listing,
  };
}

/** Whether a page is a copy of its twin's is decided apart from this, and outlasts a fetch. */
export function withAlias(row: CurrentProduct, isAlias: boolean): CurrentProduct {
  return (row.isAlias && !row.isTwinCopy) === isAlias ? row : { ...row, isAlias, isTwinCopy: false };
}

/** A built-in field that an upgrade has brought is no change in the product. */
function isSameProduct(before: Product | null, after: Product | null): boolean {
  if (!before || !after) return before === after;
  return (
    isDeepStrictEqual(before.variants, after.variants) &&
    fieldsIn(before, after).every((field) => {
      const earlier = fieldValue(before, field);
      return (
        (earlier === undefined && !isCustom(field)) ||
        isDeepStrictEqual(earlier ?? null, fieldValue(after, field) ?? null)
      );
    })
  );
}

/** What the change feed must be told. */
export function changeBetween(before: CurrentProduct | null, after: CurrentProduct | null): ProductChangeType | null {
  if (!before || before.isAlias) return after && !after.isAlias ? "added" : null;
  if (!after || after.isAlias) return "removed";
  if (before.goneAtMs === after.goneAtMs && isSameProduct(before.product, after.product)) return null;
  return after.goneAtMs === null ? "updated" : "gone";
}
