import { type Availability, type CustomType, type FieldValue, type ValueOf, valueText } from "./field-types";
import {
  BUILT_IN_KEYS,
  type BuiltInField,
  customKey,
  customName,
  definitionOf,
  type Field,
  inCatalogueOrder,
  isCustom,
  type TypeOf,
} from "./fields";

/** The name of one of the extractor's strategies. */
export type Strategy = string;

export interface Variant {
  name: string | null;
  sku: string | null;
  gtin: string | null;
  price: string | null;
  /** A variant that was stored before it had one lacks the key. */
  regularPrice: string | null;
  currency: string | null;
  availability: Availability | null;
}

/** A field is null when it was looked for in vain. A product that was stored before a field existed lacks its key. */
export type Product = { [Key in BuiltInField]: ValueOf<TypeOf<Key>> | null } & {
  variants: Variant[];
  /** Only where the domain's rules define custom fields. */
  custom?: Record<string, ValueOf<CustomType> | null>;
};

export interface Source {
  strategy: Strategy;
  /** From 0 to 1. */
  confidence: number;
  /** Other values that a strategy offered for the field. */
  disagreement?: { strategy: Strategy; value: string }[];
}

/** Holds exactly the filled fields. */
export type Sources = Partial<Record<Field, Source>>;

/** A value that a strategy found and validation refused. */
export interface Rejection {
  field: Field;
  strategy: Strategy;
  raw: string;
  reason: string;
}

/** Undefined when the field was not looked for. */
export function fieldValue(product: Partial<Product> | null, key: Field): FieldValue | null | undefined {
  if (!isCustom(key)) return product?.[key];
  const name = customName(key);
  return product?.custom && Object.hasOwn(product.custom, name) ? product.custom[name] : undefined;
}

export function fieldText(product: Partial<Product> | null, key: Field): string | null {
  const value = fieldValue(product, key) ?? null;
  return value === null ? null : valueText(definitionOf(key).type, value);
}

/** The built-in fields, and the custom ones of any of these products. */
export function fieldsIn(...products: (Product | null)[]): Field[] {
  const custom = products.flatMap((product) => Object.keys(product?.custom ?? {})).map(customKey);
  return custom.length === 0 ? BUILT_IN_KEYS : inCatalogueOrder([...BUILT_IN_KEYS, ...custom]);
}

export function filledFields(product: Product | null): Field[] {
  return fieldsIn(product).filter((key) => (fieldValue(product, key) ?? null) !== null);
}

const NO_VALUES = Object.fromEntries(BUILT_IN_KEYS.map((key) => [key, null]));

/** As users get it: with every built-in field, whenever it was stored. */
export function withEveryField(product: Product | null): Product | null {
  const variants = product?.variants?.map((variant) => ({ ...variant, regularPrice: variant.regularPrice ?? null }));
  return product && { ...NO_VALUES, ...product, variants: variants ?? [] };
}

/** What one extraction of one capture gave. */
export interface Observed {
  product: Product | null;
  sources: Sources;
  rejected: Rejection[];
  extractorVersion: number;
  rulesVersion: number | null;
}
