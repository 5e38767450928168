import { DAY_MS } from "@crawldeck/model/day";
import { between, type Counts, sumOf } from "./counts";
import { isFiring, type Series } from "./series";
import type { Tuning } from "./tuning";

export const dayNumber = (atMs: number): number => Math.floor(atMs / DAY_MS);

/** New pages vary with the corner of the shop they come from, unless nearly all of them have the field. */
const MOST_MISSING_ON_NEW_PAGES = 0.1;

export const baselineOf = (series: Series): Counts => sumOf(series.days);

/** Pulled towards 2%, so that a thin or spotless baseline does not make one failure look damning. */
export const smoothedShare = ({ failed, eligible }: Counts): number => Math.max(0.01, (failed + 1) / (eligible + 50));

/** The share of pages that fail in normal times, or null while the series cannot be judged. */
export function expectedShare(series: Series, tuning: Tuning): number | null {
  const baseline = baselineOf(series);
  const share = baseline.eligible >= tuning.learningPages ? smoothedShare(baseline) : null;
  if (series.check === "new-pages") return share !== null && share <= MOST_MISSING_ON_NEW_PAGES ? share : null;
  return share ?? series.prior;
}

/** So many pages in a row do not fail by chance. */
export const pagesBeyondChance = (expected: number, tuning: Tuning): number =>
  Math.ceil(tuning.threshold / -Math.log(expected));

/** A day that ends under suspicion stays out too: it may be the first of a break that is not yet proven. */
export function closeDay(series: Series, day: number, tuning: Tuning): void {
  const counts = between(series.dayFrom, series.total);
  const suspect = (series.suspicion?.score ?? 0) >= 2 * tuning.threshold;
  if (series.dayIsClean && !suspect && counts.pages + counts.eligible > 0) {
    series.days = [...series.days, { ...counts, day }].slice(-tuning.baselineDays);
  }
  series.dayFrom = { ...series.total };
  series.dayIsClean = !isFiring(series);
}

export function dropDaysSince(series: Series, onsetAtMs: number): void {
  series.days = series.days.filter(({ day }) => day < dayNumber(onsetAtMs));
  series.dayIsClean = false;
}
