import type { Outputs } from "@/api/trpc";

export type DomainFill = Outputs["fillRates"]["summary"][number];
export type FieldFill = DomainFill["fields"][number];

/** In percentage points, or null with no baseline or no pages. */
export function changeOf({ rate, band }: FieldFill): number | null {
  return rate === null || band === null ? null : Math.round((rate - band.baseline) * 1000) / 10;
}

export function formatChange(points: number): string {
  return points === 0
    ? "±0"
    : `${points > 0 ? "+" : "−"}${Math.abs(points) >= 10 ? Math.round(Math.abs(points)) : Math.abs(points)}`;
}

/** "absent" is a field that this shop does not show, which is no trouble. */
export function standingOf(fill: FieldFill): "alerting" | "absent" | "learning" | "low" | "normal" {
  if (fill.alertId !== null) return "alerting";
  if (fill.filled === 0 && !fill.band?.baseline) return "absent";
  if (fill.band === null) return "learning";
  return fill.isWatched && fill.rate !== null && fill.rate < fill.band.low ? "low" : "normal";
}
