import { fieldBit } from "../model/field-mask";
import type { SegmentKind } from "../model/finding";
import { FIELDS, type Field, type Product, type Sources, STRATEGIES, type Strategy } from "../model/product";

/** The fields whose values are compared with the page's own past. */
export const COMPARED_FIELDS = ["name", "sku", "price", "currency"] as const;
export type Values = Record<(typeof COMPARED_FIELDS)[number], string | null>;

/** Keys such as `brand:Lumen`, for the page's brand, category and URL prefix in that order. */
export type Segments = readonly [string | null, string | null, string | null];

/** What the detector needs of one observation. */
export interface Visit {
  url: string;
  atMs: number;
  /** Whether pages come in an order in which any stretch resembles the whole catalogue. */
  shuffled: boolean;
  isProduct: boolean;
  soldOut: boolean;
  /** One bit for each of FIELDS. */
  filled: number;
  /** One character for each of FIELDS: the winner's index in STRATEGIES, or a dash. */
  strategies: string;
  values: Values;
  segments: Segments;
}

export const NO_STRATEGY = "-";
const MAX_TEXT_LENGTH = 120;

export const maskOf = (fields: readonly Field[]): number => fields.reduce((mask, field) => mask | fieldBit(field), 0);

export function strategyAt(strategies: string, fieldIndex: number): Strategy | null {
  return STRATEGIES[Number(strategies[fieldIndex])] ?? null;
}

const clipped = (text: string | null | undefined) => text?.slice(0, MAX_TEXT_LENGTH).toWellFormed() ?? null;
const segment = (kind: SegmentKind, name: string | null | undefined) => (name ? `${kind}:${clipped(name)}` : null);

/** Up to two leading folders: one alone is often only a language or `/products/`. */
function urlPrefix(url: string): string | undefined {
  return /^[^/]*\/\/[^/?]*((?:\/[^/?]+){1,2}\/)[^/?]/.exec(url)?.[1];
}

export interface Observation {
  url: string;
  atMs: number;
  filledMask: number;
  product: Pick<Product, keyof Values | "brand" | "availability" | "categoryPath"> | null;
  sources: Sources;
}

export function toVisit({ url, atMs, filledMask, product, sources }: Observation, shuffled: boolean): Visit {
  const winners = FIELDS.map((field, i) => {
    const source = (filledMask >> i) & 1 ? sources[field] : undefined;
    return source ? STRATEGIES.indexOf(source.strategy) : NO_STRATEGY;
  });
  return {
    url,
    atMs,
    shuffled,
    isProduct: product !== null,
    soldOut: product?.availability === "out_of_stock" || product?.availability === "discontinued",
    filled: filledMask,
    strategies: winners.join(""),
    values: {
      name: clipped(product?.name),
      sku: clipped(product?.sku),
      price: product?.price ?? null,
      currency: product?.currency ?? null,
    },
    segments: [
      segment("brand", product?.brand),
      segment("category", product?.categoryPath?.slice(0, 2).join(" › ")),
      segment("prefix", urlPrefix(url)),
    ],
  };
}
