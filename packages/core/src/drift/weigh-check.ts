import type { Check, Example } from "../model/finding";
import { FIELDS } from "../model/product";
import { tallyVisit } from "./concentration";
import { findingOf } from "./finding-of";
import { reviseFinding } from "./incidents";
import type { PageMemory } from "./page-memory";
import { newRun, type Run, weighFailure, weighPass } from "./segment-runs";
import { clearEvidence, type Series } from "./series";
import { weighVisit } from "./shop-wide";
import { type DriftState, seriesFor } from "./state";
import type { Tuning } from "./tuning";
import { COMPARED_FIELDS, type Segments, strategyAt, type Visit } from "./visit";

/** One visit on its way through the checks. */
export interface Judging {
  state: DriftState;
  tuning: Tuning;
  visit: Visit;
  /** The page's memory before this visit. */
  past: PageMemory;
  segments: Segments;
  opensBurst: boolean;
  /** The series that began or ceased to fire. */
  changed: Series[];
}

const MOST_EXAMPLES = 6;
/** Below this, a suspicion is everyday noise and not worth describing. */
const NOTABLE = 5;
/** A sale may well give a category one price, and a strategy shift matters only across the shop. */
const isSegmented = (check: Check) => check === "lost" || check === "scale" || check === "currency";

function keepExample(series: Series, { visit, past }: Judging): void {
  const index = FIELDS.indexOf(series.field);
  const compared = COMPARED_FIELDS.find((field) => field === series.field);
  const byValue = compared && series.check !== "lost" && series.check !== "strategy";
  const example: Example = {
    url: visit.url,
    atMs: visit.atMs,
    before: byValue ? past.values[compared] : strategyAt(past.strategies, index),
    after: byValue ? visit.values[compared] : strategyAt(visit.strategies, index),
  };
  series.examples = [example, ...series.examples.filter(({ url }) => url !== visit.url)].slice(0, MOST_EXAMPLES);
}

/** Files the final counts of a break, before they are cleared. */
function noteEnd(series: Series, { state, visit, changed }: Judging): void {
  reviseFinding(state.incidents, series, findingOf(series, state.runs), visit.atMs);
  changed.push(series);
}

const failingBefore = (check: Check, past: PageMemory) => (check === "lost" ? past.lost : past.odd);

function failSegments(series: Series, bit: number, judging: Judging): void {
  const { state, visit, past, tuning } = judging;
  const firingBefore = series.firingSegments;
  let notable = false;
  for (const key of judging.segments) {
    if (key === null) continue;
    const runs: Run[] = state.runs[key] ?? [];
    state.runs[key] = runs;
    let run = runs.find((other) => other.bit === bit && other.check === series.check);
    if (!run) {
      run = newRun(series, bit, visit.atMs);
      runs.push(run);
    }
    weighFailure(run, series, visit, (failingBefore(series.check, past) & bit) !== 0, tuning);
    notable ||= run.score >= NOTABLE || run.failed >= NOTABLE;
  }
  if (notable) keepExample(series, judging);
  if (series.firingSegments !== firingBefore) judging.changed.push(series);
}

/** Counts the visit in one check's series, for each field in `eligible`. */
export function weighCheck(
  list: readonly (Series | null)[],
  eligible: number,
  failing: number,
  judging: Judging,
): void {
  const { visit, past, tuning, opensBurst } = judging;
  for (let rest = eligible & tuning.watched; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const series = list[31 - Math.clz32(bit)];
    if (!series) continue;
    const failed = (failing & bit) !== 0;
    const { outbreak } = series;
    const failingSinceMs = failingBefore(series.check, past) & bit ? past.failingSinceMs : null;
    weighVisit(series, visit, failed, failingSinceMs, opensBurst, tuning);
    if (series.outbreak !== outbreak) judging.changed.push(series);
    if (series.outbreak?.isOver) {
      noteEnd(series, judging);
      clearEvidence(series);
    }
    if (series.suspicion !== null && series.suspicion.peak >= NOTABLE) {
      tallyVisit(series.suspicion, series.total, judging.segments, failed);
      if (failed && series.firingSegments === 0) keepExample(series, judging);
    }
    if (failed && isSegmented(series.check) && series.suspicion !== null) failSegments(series, bit, judging);
  }
}

/** Counts the visit against each open run of its segments whose check it passed. */
export function passSegments(passed: (check: Check) => number, judging: Judging): void {
  const { state } = judging;
  for (const key of judging.segments) {
    const runs = key === null ? undefined : state.runs[key];
    if (runs === undefined) continue;
    for (let i = runs.length - 1; i >= 0; i--) {
      const run = runs[i];
      if (!run || !(passed(run.check) & run.bit)) continue;
      if (weighPass(run)) continue;
      const series = run.firing ? seriesFor(state, run) : null;
      if (series) {
        noteEnd(series, judging);
        series.firingSegments -= 1;
      }
      runs.splice(i, 1);
    }
  }
}
