import { AVAILABILITIES, FIELDS, STRATEGIES } from "@crawldeck/core/model/product";
import * as z from "zod";

const text = z.string().nullable();
const amount = z
  .string()
  .regex(/^\d+(\.\d+)?$/)
  .nullable()
  .describe("A decimal number");
const strategy = z.enum(STRATEGIES);

export const timeSchema = z.iso.datetime();

export const offerShape = {
  price: amount,
  regularPrice: amount,
  currency: text.describe("An ISO 4217 code"),
  availability: z.enum(AVAILABILITIES).nullable(),
};

const { regularPrice: _, ...variantOffer } = offerShape;

const productSchema = z
  .object({
    name: text,
    brand: text,
    sku: text,
    gtin: text,
    mpn: text,
    ...offerShape,
    image: text,
    description: text,
    seller: text,
    condition: z.enum(["new", "used", "refurbished", "damaged"]).nullable(),
    categoryPath: z.array(z.string()).nullable(),
    rating: z.object({ value: z.number(), best: z.number().nullable(), count: z.number().nullable() }).nullable(),
    variants: z.array(z.object({ name: text, sku: text, gtin: text, ...variantOffer })),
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
    sources: z.partialRecord(z.enum([...FIELDS, "categoryPath", "rating"]), sourceSchema),
    extractorVersion: z.int(),
    rulesVersion: z.int().nullable(),
    goneAt: timeSchema.optional().describe("Since when the page answers 404 or 410"),
  })
  .meta({ id: "Observation" });
