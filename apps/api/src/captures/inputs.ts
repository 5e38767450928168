import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import { requireCapture } from "@crawldeck/db/captures/find";
import type { Db } from "@crawldeck/db/connect";
import { requireDomain } from "@crawldeck/db/domains/find";
import { filterTextSchema } from "@crawldeck/model/replay";
import * as z from "zod";
import { pageSchema } from "../crawl/inputs";

export const pagingShape = pageSchema.shape;
export const instantSchema = z.iso
  .datetime({ offset: true })
  .max(40)
  .refine((text) => text >= "1900" && text < "9999", "must be in the years 1900 to 9998")
  .transform((text) => new Date(text));

/** A URL exactly as it is stored. Canonicalizing it again would miss captures from before a change of URL rules. */
export const storedUrlSchema = z.string().max(10_000);
export const keyOf = (url: string) => urlKey(url as CanonicalUrl);

export const urlInput = z.object({ domain: filterTextSchema, url: storedUrlSchema });
export const captureInput = urlInput.extend({ at: instantSchema });

export async function namedCapture(db: Db, input: z.output<typeof captureInput>) {
  const domain = await requireDomain(db, input.domain);
  return { domain, capture: await requireCapture(db, domain.id, { key: keyOf(input.url), at: input.at }) };
}
