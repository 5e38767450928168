export type Availability = "in_stock" | "out_of_stock" | "preorder" | "backorder" | "discontinued";

/** Amounts are decimal strings, such as "90.00". */
export interface Variant {
  name: string | null;
  sku: string | null;
  gtin: string | null;
  price: string | null;
  regularPrice: string | null;
  /** An ISO 4217 code. */
  currency: string | null;
  availability: Availability | null;
}

/** A field that was not found is null. */
export interface Product extends Variant {
  brand: string | null;
  mpn: string | null;
  image: string | null;
  images: string[] | null;
  description: string | null;
  seller: string | null;
  condition: "new" | "used" | "refurbished" | "damaged" | null;
  categoryPath: string[] | null;
  rating: { value: number; best: number | null; count: number | null } | null;
  unitPrice: { amount: string; unit: string } | null;
  variants: Variant[];
  /** Only where the rules define custom fields. */
  custom?: Record<string, string | number | boolean | string[] | null>;
}

export interface Source {
  strategy: string;
  /** From 0 to 1. */
  confidence: number;
  /** Other values that a strategy offered for the field. */
  disagreement?: { strategy: string; value: string }[];
}

export interface Page {
  /** Where the page came from. It selects the variant, and completes the addresses of images. */
  url: string;
  /** Text that is decoded already, or the bytes as they were served. At most 16 MB. */
  body: string | Uint8Array;
  /** The Content-Type header, which may name the encoding of bytes. */
  contentType?: string | null;
  /** Extraction rules, as an object or as their YAML or JSON text. Their `requests` are not made. */
  rules?: object | string | null;
}

export interface Extraction {
  /** Null when the page shows no single product. */
  product: Product | null;
  /** By field, for each that was found. */
  sources: Partial<Record<string, Source>>;
}

/** Reads a product from a page, in the calling thread. Throws an Error that names the fault of a bad URL, body or rule. */
export function extract(page: Page): Extraction;

/** The one spelling under which Crawldeck knows a page, or null when `url` is no usable http or https address. */
export function canonicalize(url: string): string | null;
