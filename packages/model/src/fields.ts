import * as z from "zod";
import type { FieldType } from "./field-types";

interface Traits {
  label: string;
  type: FieldType;
  /** Losing or misreading it is a critical alert. */
  isCritical?: boolean;
  /** Products differ in it, so one value on many pages is a sign of a break. */
  isDistinctive?: boolean;
  /** It comes and goes with a sale or a seller, so it is not watched unless the operator asks. */
  isFleeting?: boolean;
  /** A sold-out page need not show it. */
  needsStock?: boolean;
  /** Listings show it too, so a rule that finds it does not prove that the page is a product's. */
  isOnListings?: boolean;
}

/** The field catalogue. Its order is that of screens and of new CSV columns. */
const CATALOGUE = {
  name: { label: "Name", type: "title", isCritical: true, isDistinctive: true },
  brand: { label: "Brand", type: "company" },
  sku: { label: "SKU", type: "code", isDistinctive: true },
  gtin: { label: "GTIN", type: "gtin" },
  mpn: { label: "MPN", type: "code" },
  price: { label: "Price", type: "amount", isCritical: true, isDistinctive: true, needsStock: true },
  regularPrice: { label: "Regular price", type: "amount", isFleeting: true, needsStock: true },
  currency: { label: "Currency", type: "currency", isCritical: true, needsStock: true },
  availability: { label: "Availability", type: "availability", isCritical: true },
  image: { label: "Image", type: "url" },
  description: { label: "Description", type: "prose" },
  seller: { label: "Seller", type: "company", isFleeting: true },
  condition: { label: "Condition", type: "condition", isFleeting: true },
  categoryPath: { label: "Category", type: "path", isOnListings: true },
  rating: { label: "Rating", type: "rating", isOnListings: true },
  images: { label: "Images", type: "urls", isOnListings: true },
  unitPrice: { label: "Unit price", type: "unitPrice", needsStock: true, isOnListings: true },
} as const satisfies Record<string, Traits>;

export type BuiltInField = keyof typeof CATALOGUE;
export type TypeOf<Key extends BuiltInField> = (typeof CATALOGUE)[Key]["type"];
export type CustomField = `custom.${string}`;
export type Field = BuiltInField | CustomField;

export interface FieldDefinition<Key extends Field = Field> extends Traits {
  key: Key;
}

export const BUILT_IN_KEYS = Object.keys(CATALOGUE) as BuiltInField[];
export const BUILT_IN_FIELDS: readonly FieldDefinition<BuiltInField>[] = BUILT_IN_KEYS.map((key) => ({
  key,
  ...CATALOGUE[key],
}));
const BY_KEY = new Map<Field, FieldDefinition>(BUILT_IN_FIELDS.map((field) => [field.key, field]));

export const CUSTOM_NAME = /^[A-Za-z][\w-]{0,39}$/;
const PREFIX = "custom.";

export const isCustom = (key: string): key is CustomField => key.startsWith(PREFIX);
export const customKey = (name: string): CustomField => `${PREFIX}${name}`;
export const customName = (key: CustomField): string => key.slice(PREFIX.length);

/** A custom field's type is in its domain's rules. Where they are not at hand, it reads as text. */
export function definitionOf(key: Field, customType: FieldType = "text"): FieldDefinition {
  return BY_KEY.get(key) ?? { key, label: key.slice(PREFIX.length), type: customType, isOnListings: true };
}

export const labelOf = (key: Field): string => definitionOf(key).label;
export const isAmountField = (key: Field): boolean => BY_KEY.get(key)?.type === "amount";

export function isField(key: unknown): key is Field {
  return typeof key === "string" && (isCustom(key) ? CUSTOM_NAME.test(customName(key)) : Object.hasOwn(CATALOGUE, key));
}

export const fieldSchema = z
  .string()
  .max(100)
  .refine(isField, `expected one of ${BUILT_IN_KEYS.join(", ")}, or custom.NAME`)
  .describe(`${BUILT_IN_KEYS.join(", ")}, or custom.NAME`) as z.ZodType<Field, Field>;

/** Built-in fields in the catalogue's order, and then custom ones by name. */
export function inCatalogueOrder(keys: Iterable<Field>): Field[] {
  const given = new Set(keys);
  return [...BUILT_IN_KEYS.filter((key) => given.has(key)), ...[...given].filter(isCustom).sort()];
}
