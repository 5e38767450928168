/** A field's recent fill in one domain. */
interface Fill {
  filled: number;
  rate: number | null;
  band: { baseline: number; low: number } | null;
  isWatched: boolean;
  alertId: string | null;
}

/** In percentage points, or null with no baseline or no pages. */
export function changeOf({ rate, band }: Fill): number | null {
  return rate === null || band === null ? null : Math.round((rate - band.baseline) * 1000) / 10;
}

/** "absent" is a field that this shop does not show, which is no trouble. */
export function standingOf(fill: Fill): "alerting" | "absent" | "learning" | "low" | "normal" {
  if (fill.alertId !== null) return "alerting";
  if (fill.filled === 0 && !fill.band?.baseline) return "absent";
  if (fill.band === null) return "learning";
  return fill.isWatched && fill.rate !== null && fill.rate < fill.band.low ? "low" : "normal";
}

const WEIGHTS = { alerting: 1000, low: 100, normal: 0, learning: 0, absent: 0 };

/** Orders domains by their worst field: an alert, then a fill below its band, and within each the larger drop. */
export function fillTroubleOf(fields: readonly Fill[]): number {
  return Math.max(
    ...fields.map((fill) => WEIGHTS[standingOf(fill)] && WEIGHTS[standingOf(fill)] - (changeOf(fill) ?? 0)),
  );
}
