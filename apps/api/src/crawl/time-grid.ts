import { COARSE_STEP_SECONDS, FINE_KEPT_HOURS, FINE_STEP_SECONDS } from "@crawldeck/model/counters";
import { DAY_MS } from "@crawldeck/model/day";
import * as z from "zod";

const instantSchema = z.int().min(0).max(Date.UTC(9999, 0));

export const rangeSchema = z.union([
  z.object({
    lastMs: z
      .int()
      .min(1)
      .max(366 * DAY_MS),
  }),
  z
    .object({ fromMs: instantSchema, toMs: instantSchema })
    .refine(({ fromMs, toMs }) => fromMs < toMs, "the range ends before it starts"),
]);
export type Range = z.infer<typeof rangeSchema>;

const STEPS_SECONDS = [10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 10_800, 21_600, 43_200, 86_400];
const MOST_POINTS = 100;
const LEAST_SPAN_MS = 3 * 60_000;

/**
 * The points of a chart, and the roll-up to fill them from. A range up to now starts no earlier than the first
 * crawl, so that a new installation's minutes are not squeezed into a corner of a day.
 */
export function timeGrid(range: Range, nowMs: number, firstActivityMs: number | null) {
  const earliestMs = Math.min(firstActivityMs ?? 0, nowMs - LEAST_SPAN_MS);
  const { fromMs, toMs } =
    "lastMs" in range ? { fromMs: Math.max(nowMs - range.lastMs, earliestMs), toMs: nowMs } : range;
  const wanted = (toMs - fromMs) / 1000 / MOST_POINTS;
  const isFine = fromMs >= nowMs - FINE_KEPT_HOURS * 3_600_000 && wanted < COARSE_STEP_SECONDS;
  const sourceSeconds = isFine ? FINE_STEP_SECONDS : COARSE_STEP_SECONDS;
  const stepSeconds = STEPS_SECONDS.find((step) => step >= Math.max(wanted, sourceSeconds));
  const stepMs = stepSeconds ? stepSeconds * 1000 : Math.ceil((wanted * 1000) / DAY_MS) * DAY_MS;
  return {
    fromMs: Math.floor(fromMs / stepMs) * stepMs,
    toMs: (Math.floor(toMs / stepMs) + 1) * stepMs,
    stepMs,
    sourceSeconds,
  };
}
