import { DAY_MS, dayOf } from "@crawldeck/model/day";
import type { Outputs } from "@/api/trpc";

export type FillChart = Outputs["fillRates"]["days"];
export type Step = "day" | "hour";

export interface FillStep {
  atMs: number;
  day: string;
  /** Null where no page was counted, so that the lines break there. */
  counts: FillChart["points"][number] | null;
}

export const STEP_MS = { day: DAY_MS, hour: DAY_MS / 24 };

export const floorTo = (step: Step, atMs: number): number => Math.floor(atMs / STEP_MS[step]) * STEP_MS[step];

/** The points within a range, with an empty step at the start of each gap between them. */
export function fillSteps({ points }: FillChart, step: Step, fromMs: number, toMs: number): FillStep[] {
  return points
    .filter(({ atMs }) => atMs >= floorTo(step, fromMs) && atMs <= toMs)
    .flatMap((counts, i, shown) => {
      const nextMs = counts.atMs + STEP_MS[step];
      const gap = (shown[i + 1]?.atMs ?? nextMs) > nextMs ? [{ atMs: nextMs, day: dayOf(nextMs), counts: null }] : [];
      return [{ atMs: counts.atMs, day: counts.day, counts }, ...gap];
    });
}
