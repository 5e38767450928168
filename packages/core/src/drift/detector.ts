import type { FieldDefinition } from "@crawldeck/model/fields";
import type { Check } from "./checks/check";
import { CHECKS } from "./checks/registry";
import { newSeries, type Series } from "./series";
import { type DriftState, seriesFor } from "./state";
import type { Tuning } from "./tuning";

/** One check of one field, with its evidence. */
export interface Watch {
  check: Check;
  field: FieldDefinition;
  /** The field's place in the domain's catalogue. */
  fieldIndex: number;
  series: Series;
  /** Whether it may raise an alert. */
  isOn: boolean;
}

export interface Detector {
  state: DriftState;
  tuning: Tuning;
  watches: readonly Watch[];
}

/** The state gains a series for each field or check that it has not met. */
export function detectorOf(state: DriftState, tuning: Tuning): Detector {
  const watches = CHECKS.flatMap((check) =>
    tuning.fields.flatMap((field, fieldIndex) => {
      if (check.appliesTo?.(field) === false) return [];
      const signal = { check: check.name, field: field.key };
      const known = seriesFor(state, signal);
      const series = known ?? newSeries(signal);
      if (!known) state.series.push(series);
      return { check, field, fieldIndex, series, isOn: tuning.watched.has(field.key) };
    }),
  );
  return { state, tuning, watches };
}
