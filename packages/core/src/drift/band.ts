export interface Band {
  baseline: number;
  low: number;
  high: number;
}

/**
 * Where the fill rate of `pages` pages falls by chance alone: three standard errors around the baseline.
 * It is a guide for the eye. Alerts come from comparing each page with its own past.
 */
export function bandOf(baseline: { pages: number; filled: number }, pages: number): Band {
  const rate = baseline.filled / baseline.pages;
  // Smoothed, or a spotless baseline would have no band at all.
  const smoothed = (baseline.filled + 2) / (baseline.pages + 4);
  const margin = 3 * Math.sqrt(smoothed * (1 - smoothed) * (1 / Math.max(1, pages) + 1 / baseline.pages));
  return { baseline: rate, low: Math.max(0, rate - margin), high: Math.min(1, rate + margin) };
}
