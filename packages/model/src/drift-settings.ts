import * as z from "zod";
import { BUILT_IN_FIELDS, BUILT_IN_KEYS, type Field, fieldSchema, isCustom } from "./fields";

export const SENSITIVITIES = ["low", "normal", "high"] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

const pages = z.number().int().min(1).max(100_000);
const seconds = z.number().min(0).max(604_800);

/** How one domain is watched. A change applies to pages judged from then on. */
export const driftSettingsSchema = z.strictObject({
  /** The smallest loss looked for: 15% of pages at `low`, 7% at `normal`, 4% at `high`. */
  sensitivity: z.enum(SENSITIVITIES).default("normal"),
  /** The built-in fields that can raise an alert. Fill rates are kept for all. */
  watchedFields: z
    .array(z.enum(BUILT_IN_KEYS))
    .max(BUILT_IN_KEYS.length)
    .default(() => BUILT_IN_FIELDS.filter(({ isFleeting }) => !isFleeting).map(({ key }) => key)),
  /** A custom field is watched from the day that it is defined, unless it is named here. */
  unwatchedFields: z.array(fieldSchema).max(200).default([]),
  /** A block of evidence closes once it has this many pages and has lasted `blockSeconds`. */
  blockPages: pages.default(25),
  blockSeconds: seconds.default(360),
  /** A block also closes at this size, so that a shop crawled in one burst alerts within it. */
  blockMaxPages: pages.default(200),
  /** Trouble that is over within this time raises no alert. */
  glitchSeconds: seconds.default(300),
  /** A field is not judged until it has been looked for on this many product pages. */
  learningPages: pages.default(50),
  /** How many clean days make the baseline. */
  baselineDays: z.number().int().min(1).max(60).default(14),
  /** A live page is judged this long after its fetch, so that slower pages of the same moment are in. */
  settleSeconds: seconds.default(10),
  /** Alert when a smaller share of the last hour's fetches succeeded. */
  fetchSuccessTarget: z.number().min(0).max(1).default(0.95),
  /** Alert when the breaker has kept the domain shut for this long. */
  breakerOpenSeconds: seconds.default(600),
  /** Alert when the queue has stood at its cap, with nothing fetched from it, for this long. */
  queueStuckSeconds: seconds.default(3600),
});

export type DriftSettings = z.infer<typeof driftSettingsSchema>;

export function isWatched({ watchedFields, unwatchedFields }: DriftSettings, field: Field): boolean {
  return (isCustom(field) || watchedFields.includes(field)) && !unwatchedFields.includes(field);
}

/** Some of the settings. No default is filled in, so that those left out keep their values. */
export const driftChangeSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(driftSettingsSchema.shape).map(([key, schema]) => [key, schema.unwrap().optional()]),
  ),
) as z.ZodType<Partial<DriftSettings>, Partial<DriftSettings>>;
