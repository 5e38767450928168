import type { Product } from "../../model/product";

/** Shops write a rating of zero for "nobody has rated it", which is no rating. */
export function ratingOf(value?: string, best?: string, count?: string): Product["rating"] {
  const [score, top] = [value, best].map((text) => Number.parseFloat(text?.replace(",", ".") ?? "") || null);
  if (!score || !(score > 0 && score <= (top ?? 100)) || (top ?? 0) > 1000) return null;
  const digits = count?.replace(/\D/g, "").slice(0, 9);
  return { value: score, best: top ?? null, count: digits ? Number(digits) : null };
}
