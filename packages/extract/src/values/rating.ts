import type { ValueOf } from "@crawldeck/model/field-types";

/** Shops write a rating of zero for "nobody has rated it", which is no rating. */
export function ratingOf(value?: string, best?: string, count?: string): ValueOf<"rating"> | null {
  const [score, top] = [value, best].map((text) => Number.parseFloat(text?.replace(",", ".") ?? "") || null);
  if (!score || !(score > 0 && score <= (top ?? 100)) || (top ?? 0) > 1000) return null;
  const digits = count?.replace(/\D/g, "").slice(0, 9);
  return { value: score, best: top ?? null, count: digits ? Number(digits) : null };
}

/** As a page writes it: "4.5", "4,5 von 5" or "4.5/5 (1,204 reviews)". */
export function parseRating(text: string): ValueOf<"rating"> | null {
  const score =
    /(\d+(?:[.,]\d{1,2})?)(?![\d.,]*\d)(?: ?(?:\/|out of|of|von|sur|de|su|van|z|из) ?(\d+(?:[.,]0)?))?/i.exec(text);
  if (!score) return null;
  const count = /\d(?:[\d.,\u00a0\u202f]*\d)?/.exec(text.slice(score.index + score[0].length))?.[0];
  // With no scale, a larger number is more likely the count of reviews.
  return score[2] || Number.parseFloat(score[1] ?? "") <= 10 ? ratingOf(score[1], score[2], count) : null;
}
