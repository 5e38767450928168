export const AVAILABILITIES = ["in_stock", "out_of_stock", "preorder", "backorder", "discontinued"] as const;
export type Availability = (typeof AVAILABILITIES)[number];

export const STRATEGIES = ["rules", "json-ld", "embedded-json", "microdata", "meta", "dom", "url"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/**
 * The single-valued fields: those that rules can target, fill rates count and replays compare.
 * Stored bit masks follow this order, so a new field goes at the end.
 */
export const FIELDS = [
  "name",
  "brand",
  "sku",
  "gtin",
  "mpn",
  "price",
  "regularPrice",
  "currency",
  "availability",
  "image",
  "description",
  "seller",
  "condition",
] as const;
export type Field = (typeof FIELDS)[number];

export function isAmountField(field: Field): boolean {
  return field === "price" || field === "regularPrice";
}

export interface Variant {
  name: string | null;
  sku: string | null;
  gtin: string | null;
  price: string | null;
  currency: string | null;
  availability: Availability | null;
}

/** Amounts are decimal strings, never floats. */
export interface Product {
  name: string | null;
  brand: string | null;
  sku: string | null;
  gtin: string | null;
  mpn: string | null;
  price: string | null;
  regularPrice: string | null;
  currency: string | null;
  availability: Availability | null;
  image: string | null;
  description: string | null;
  seller: string | null;
  condition: "new" | "used" | "refurbished" | "damaged" | null;
  /** From the broadest category to the narrowest. */
  categoryPath: string[] | null;
  rating: { value: number; best: number | null; count: number | null } | null;
  variants: Variant[];
}

export interface Source {
  strategy: Strategy;
  /** From 0 to 1. */
  confidence: number;
  /** Other values that a strategy offered for the field. */
  disagreement?: { strategy: Strategy; value: string }[];
}

export type Sources = Partial<Record<Field | "categoryPath" | "rating", Source>>;

/** A value that a strategy found and validation refused. */
export interface Rejection {
  field: Field;
  strategy: Strategy;
  raw: string;
  reason: string;
}
