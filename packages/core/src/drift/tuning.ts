import { HOUR_MS } from "@crawldeck/model/day";
import { type DriftSettings, isWatched } from "@crawldeck/model/drift-settings";
import type { Field, FieldDefinition } from "@crawldeck/model/fields";
import { CHECKS } from "./checks/registry";

/** A domain's settings in the detector's own units. Evidence is a log-likelihood ratio. */
export interface Tuning {
  /** The domain's catalogue, the part of it that may raise an alert, and the part whose values a check compares. */
  fields: readonly FieldDefinition[];
  watched: ReadonlySet<Field>;
  compared: readonly Field[];
  /** The evidence at which a series fires. */
  threshold: number;
  /** The share of healthy pages that a break is taken to spoil, before a check's own factor. */
  shift: number;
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

export function tuningOf(settings: DriftSettings, fields: readonly FieldDefinition[]): Tuning {
  const isCompared = (field: FieldDefinition) =>
    CHECKS.some((check) => check.subject === "value" && check.appliesTo?.(field) !== false);
  const { shift, threshold } = LEVELS[settings.sensitivity];
  return {
    fields,
    watched: new Set(fields.map(({ key }) => key).filter((key) => isWatched(settings, key))),
    compared: fields.filter(isCompared).map(({ key }) => key),
    threshold,
    shift,
    blockPages: settings.blockPages,
    blockMaxPages: settings.blockMaxPages,
    blockMs: settings.blockSeconds * 1000,
    pauseMs: Math.max(HOUR_MS, settings.blockSeconds * 4000),
    confirmMs: settings.glitchSeconds * 1200,
    learningPages: settings.learningPages,
    baselineDays: settings.baselineDays,
  };
}
