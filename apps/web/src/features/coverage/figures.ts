import type { Outputs } from "@/api/trpc";

export type Pass = Outputs["domains"]["passes"][number];

/** `isKept` says that the pages behind it are known for any pass, and not only for the last. */
export const FIGURES = {
  listed: { label: "Listed", meaning: "Pages that a sitemap listed", isKept: false },
  fetched: { label: "Fetched", meaning: "Pages that were fetched", isKept: true },
  products: { label: "Products", meaning: "Products that the pass confirmed", isKept: true },
  new: { label: "New", meaning: "Products that it found first", isKept: true },
  held: { label: "Held", meaning: "With a value that was not believed, at its end", isKept: false },
  missing: { label: "Missing", meaning: "Not found and not yet believed gone, at its end", isKept: false },
  gone: { label: "Gone", meaning: "Products that left the shop during it", isKept: true },
  skipped: { label: "Skipped", meaning: "URLs left out by robots.txt or a rule", isKept: false },
  brokenSitemaps: { label: "Broken sitemaps", meaning: "Cut short or unreadable", isKept: false },
};
export type Figure = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as Figure[];
