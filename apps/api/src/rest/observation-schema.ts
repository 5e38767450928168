import { STRATEGY_NAMES } from "@crawldeck/extract/strategies/registry";
import { FEED_STRATEGY } from "@crawldeck/model/feed";
import { AVAILABILITIES, CUSTOM_TYPES, FIELD_TYPES } from "@crawldeck/model/field-types";
import { BUILT_IN_FIELDS, type BuiltInField, fieldSchema } from "@crawldeck/model/fields";
import type { Product } from "@crawldeck/model/product";
import { PRODUCT_STATES, STATE_REASONS, type StateReason } from "@crawldeck/model/product-state";
import { SUPPLIED_STRATEGY } from "@crawldeck/model/supply";
import * as z from "zod";

const text = z.string().nullable();
const amount = z
  .string()
  .regex(/^\d+(\.\d+)?$/)
  .nullable()
  .describe("A decimal number");
const strategy = z.string().describe([...STRATEGY_NAMES, FEED_STRATEGY, SUPPLIED_STRATEGY].join(", "));

export const timeSchema = z.iso.datetime();

const offerShape = {
  price: amount,
  regularPrice: amount,
  currency: text.describe("An ISO 4217 code"),
  availability: z.enum(AVAILABILITIES).nullable(),
};

export const variantShape = { sku: text, gtin: text, name: text, ...offerShape };

const fieldShape = Object.fromEntries(
  BUILT_IN_FIELDS.map(({ key, type }) => [key, FIELD_TYPES[type].schema.nullable()]),
) as { [Key in BuiltInField]: z.ZodNullable<z.ZodType<NonNullable<Product[Key]>>> };
const customValue = z.union([...new Set(CUSTOM_TYPES.map((type) => FIELD_TYPES[type].schema))]).nullable();

const productSchema = z
  .object({
    ...fieldShape,
    ...offerShape,
    custom: z.record(z.string(), customValue).optional().describe("The domain's own fields, where it defines any"),
    variants: z.array(z.object(variantShape)),
  })
  .meta({ id: "Product" });

const sourceSchema = z.object({
  strategy,
  confidence: z.number(),
  disagreement: z.array(z.object({ strategy, value: z.string() })).optional(),
});

export const observationSchema = z
  .object({
    url: z.string(),
    domain: z.string(),
    observedAt: timeSchema,
    product: productSchema.nullable(),
    sources: z.partialRecord(fieldSchema, sourceSchema),
    extractorVersion: z.int(),
    rulesVersion: z.int().nullable(),
    goneAt: timeSchema.optional().describe("Since when the product has left the shop"),
  })
  .meta({ id: "Observation" });

export const listedProductSchema = observationSchema
  .extend({
    state: z.enum(PRODUCT_STATES).describe("Unless it is current, the row is that of the last believed visit"),
    stateReason: z.enum(Object.keys(STATE_REASONS) as StateReason[]).optional(),
    stateSince: timeSchema.optional(),
  })
  .meta({ id: "ListedProduct" });
