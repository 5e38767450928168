import type { HttpCapture } from "../capture";

const SMALLEST_BYTES = 2048;
const LARGEST_BYTES = 8 * 2 ** 20;
const TRIAL_EVERY = 32;
/** A new reference is stored twice at full size, so a small gain would never pay for it. */
const WORTHWHILE_SHARE = 0.7;
/** A reference costs a third more time for every page, which a smaller gain is not worth. */
const HELPFUL_SHARE = 0.9;
/** One odd page says little about the rest. */
export const MISSES_TO_DROP = 2;

export function canBeReference({ status, headers, body }: HttpCapture): boolean {
  if (status !== 200 || body.length < SMALLEST_BYTES || body.length > LARGEST_BYTES) return false;
  const start = Buffer.from(body.subarray(0, 1024)).toString("latin1");
  // Servers label robots.txt and sitemaps as HTML often enough for the label alone to mislead.
  if (/<(?:urlset|sitemapindex)\b/i.test(start) || !start.includes("<")) return false;
  return /html/i.test(headers["content-type"] ?? "") || /<(?:!doctype html|html)\b/i.test(start);
}

/**
 * Whether the nth page since the reference is also compressed against the page of the trial before.
 * Trials come often at first, since a crawl tends to begin with a home page unlike all the rest.
 */
export function isTrial(pagesSinceReference: number): boolean {
  return [1, 2, 4, 8, 16].includes(pagesSinceReference) || pagesSinceReference % TRIAL_EVERY === 0;
}

export function isWorthChanging(bytesNow: number, bytesWithRecentPage: number): boolean {
  return bytesWithRecentPage < WORTHWHILE_SHARE * bytesNow;
}

export function isHelping(bytesWithReference: number, bytesAlone: number): boolean {
  return bytesWithReference < HELPFUL_SHARE * bytesAlone;
}
