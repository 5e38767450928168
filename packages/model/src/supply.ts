// Pages that another crawler sends.
import * as z from "zod";
import { type BuiltInField, CUSTOM_NAME } from "./fields";

export const SUPPLIED_STRATEGY = "supplied";

export const MOST_PUSHED_CAPTURES = 1000;
/** Counted after decompression. A page of 16 MB may be three times that as a JSON string. */
export const MOST_PUSHED_MIB = 64;

export const pushedCaptureSchema = z.strictObject({
  url: z.string("must be the page's address").max(8192),
  fetchedAt: z
    .string("must be the time of the fetch, such as 2026-03-14T09:30:00Z")
    .max(64)
    .describe("ISO 8601, with Z or an offset. A retry must repeat it"),
  status: z.int().min(100).max(999).default(200),
  contentType: z.string().max(1000).nullish(),
  body: z.string().nullish().describe("The page as text"),
  bodyBase64: z.string().nullish().describe("The page's bytes, in place of `body`"),
  location: z.string().max(8192).nullish().describe("Where a redirect leads"),
  product: z
    .looseObject({}, "must be an object")
    .nullish()
    .describe("What the sender's parser found. Without it, the page is extracted"),
});

/** The body of a capture's "supplied" part. `expected` names the custom fields that the domain's senders have given. */
export const suppliedPartSchema = z.object({
  expected: z.array(z.string().regex(CUSTOM_NAME)),
  product: z.record(z.string(), z.unknown()),
});

/** Stretches of time in which pages came, oldest first, as milliseconds. */
export type Spells = [fromMs: number, toMs: number][];

/** By the pages' own times, and by when they reached us. */
export interface Rhythm {
  fetched: Spells;
  received: Spells;
}

/** Whether we fetch the domain's pages, now or on a later `crawl`, whatever else is sent for it. */
export function isCrawled(domain: { isAdded: boolean; startUrls: string[]; settings: { recrawl: boolean } }): boolean {
  return domain.isAdded || domain.settings.recrawl || domain.startUrls.length > 0;
}

/** What is known of the pages that a domain is sent. */
export interface Supply {
  rhythm: Rhythm;
  /** Those that a supplied product has ever filled. The sender's parser does not look for the others. */
  builtInFields: BuiltInField[];
  /** The names of the custom fields in its supplied products. */
  customFields: string[];
}
