import { HOUR_MS } from "../model/day";
import type { DriftSettings } from "../model/drift-settings";
import type { Check } from "../model/finding";
import { maskOf } from "./visit";

/** A domain's settings in the detector's own units. Evidence is a log-likelihood ratio. */
export interface Tuning {
  watched: number;
  /** The evidence at which a series fires. */
  threshold: number;
  /** For each check, the share of healthy pages that a break is taken to spoil. */
  shifts: Record<Check, number>;
  blockPages: number;
  blockMaxPages: number;
  blockMs: number;
  /** A longer gap between two visits separates two bursts of crawling. */
  pauseMs: number;
  /** Trouble that lasts longer than this is not one glitch. */
  confirmMs: number;
  learningPages: number;
  baselineDays: number;
}

const LEVELS = {
  low: { shift: 0.15, threshold: 20 },
  normal: { shift: 0.07, threshold: 14 },
  high: { shift: 0.04, threshold: 11 },
};

export function tuningOf(settings: DriftSettings): Tuning {
  const { shift, threshold } = LEVELS[settings.sensitivity];
  return {
    watched: maskOf(settings.watchedFields),
    threshold,
    // New pages differ in kind, and a sale moves strategies and gives many products one price: these need more.
    shifts: {
      lost: shift,
      scale: shift,
      currency: shift,
      "new-pages": 3 * shift,
      strategy: 3 * shift,
      constant: 5 * shift,
    },
    blockPages: settings.blockPages,
    blockMaxPages: settings.blockMaxPages,
    blockMs: settings.blockSeconds * 1000,
    pauseMs: Math.max(HOUR_MS, settings.blockSeconds * 4000),
    confirmMs: settings.glitchSeconds * 1200,
    learningPages: settings.learningPages,
    baselineDays: settings.baselineDays,
  };
}
