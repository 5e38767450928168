import * as z from "zod";

export const AVAILABILITIES = ["in_stock", "out_of_stock", "preorder", "backorder", "discontinued"] as const;
export type Availability = (typeof AVAILABILITIES)[number];

const text = z.string();
const texts = z.array(text);

function type<Value>(schema: z.ZodType<Value>, toText: (value: Value) => string = String) {
  return { schema, toText };
}

/** What a field can hold, and how that reads as one text, by which values are shown and compared. */
export const FIELD_TYPES = {
  text: type(text),
  number: type(z.number()),
  boolean: type(z.boolean()),
  url: type(text),
  list: type(texts, (items) => items.join(" | ")),
  title: type(text),
  prose: type(text),
  company: type(text),
  code: type(text),
  gtin: type(text),
  amount: type(text.describe("A decimal string, never a float")),
  currency: type(text.describe("An ISO 4217 code")),
  availability: type(z.enum(AVAILABILITIES)),
  condition: type(z.enum(["new", "used", "refurbished", "damaged"])),
  urls: type(texts, (urls) => urls.join(" ")),
  path: type(texts.describe("From the broadest category to the narrowest"), (names) => names.join(" > ")),
  rating: type(
    z.object({ value: z.number(), best: z.number().nullable(), count: z.number().nullable() }),
    ({ value, best, count }) => `${value}${best === null ? "" : ` of ${best}`}${count === null ? "" : ` (${count})`}`,
  ),
  unitPrice: type(z.object({ amount: text, unit: text }), ({ amount, unit }) => `${amount} per ${unit}`),
};
export type FieldType = keyof typeof FIELD_TYPES;
export type ValueOf<Type extends FieldType> = z.infer<(typeof FIELD_TYPES)[Type]["schema"]>;
export type FieldValue = ValueOf<FieldType>;

export const CUSTOM_TYPES = ["text", "number", "boolean", "url", "list"] as const satisfies FieldType[];
export type CustomType = (typeof CUSTOM_TYPES)[number];

/** A rule for such a field takes all its matches, and not the first. */
export const isListType = (name: FieldType): boolean => FIELD_TYPES[name].schema instanceof z.ZodArray;

/** A custom field may have changed its type since the value was stored, so only the value's own shape is trusted. */
export function valueText(name: FieldType, value: FieldValue): string {
  if (typeof value !== "object") return String(value);
  const { toText } = FIELD_TYPES[Array.isArray(value) && !isListType(name) ? "list" : name];
  return (toText as (value: FieldValue) => string)(value);
}
