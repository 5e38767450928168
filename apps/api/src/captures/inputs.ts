import { filterTextSchema } from "@crawldeck/core/model/replay";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import { requireCapture } from "@crawldeck/db/captures/find";
import type { Db } from "@crawldeck/db/connect";
import { requireDomain } from "@crawldeck/db/domains/find";
import * as z from "zod";

export const pagingShape = { limit: z.int().min(1).max(200).default(25), offset: z.int().min(0).default(0) };
export const instantSchema = z.iso.datetime({ offset: true }).transform((text) => new Date(text));

/** A URL exactly as it is stored. Canonicalizing it again would miss captures from before a change of URL rules. */
export const storedUrlSchema = z.string().max(10_000);
export const keyOf = (url: string) => urlKey(url as CanonicalUrl);

export const urlInput = z.object({ domain: filterTextSchema, url: storedUrlSchema });
export const captureInput = urlInput.extend({ at: instantSchema });

export async function namedCapture(db: Db, input: z.output<typeof captureInput>) {
  const domain = await requireDomain(db, input.domain);
  return { domain, capture: await requireCapture(db, domain.id, { key: keyOf(input.url), at: input.at }) };
}
