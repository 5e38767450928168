import type { Example } from "@crawldeck/model/finding";
import { tallyVisit } from "./concentration";
import type { Watch } from "./detector";
import { findingOf } from "./finding-of";
import { reviseFinding } from "./incidents";
import { followLoss } from "./lasting-loss";
import type { ObservedPage, Segments } from "./observed-page";
import type { PageMemory } from "./page-memory";
import { newRun, type Run, weighFailure, weighPass } from "./segment-runs";
import { clearEvidence, type Series, sameSignal } from "./series";
import { weighVisit } from "./shop-wide";
import { type DriftState, seriesFor } from "./state";
import type { Tuning } from "./tuning";

/** One visit on its way through the checks. */
export interface Judging {
  state: DriftState;
  tuning: Tuning;
  visit: ObservedPage;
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

function exampleOf({ check, series }: Watch, { visit, past }: Judging): Example {
  const part = check.subject === "value" ? "values" : "winners";
  return {
    url: visit.url,
    atMs: visit.atMs,
    before: past[part][series.field] ?? null,
    after: visit[part][series.field] ?? null,
  };
}

function keepExample(watch: Watch, judging: Judging): void {
  const others = watch.series.examples.filter(({ url }) => url !== judging.visit.url);
  watch.series.examples = [exampleOf(watch, judging), ...others].slice(0, MOST_EXAMPLES);
}

/** Files the final counts of a break, before they are cleared. */
function noteEnd(series: Series, { state, visit, changed }: Judging): void {
  reviseFinding(state.incidents, series, findingOf(series, state.runs), visit.atMs);
  changed.push(series);
}

const failedBefore = ({ check, field }: Watch, past: PageMemory) =>
  (check.subject === "presence" ? past.lost : past.odd).includes(field.key);

function failSegments(watch: Watch, judging: Judging): void {
  const { series } = watch;
  const { state, visit, past, tuning } = judging;
  const firingBefore = series.firingSegments;
  let notable = false;
  for (const key of judging.segments) {
    if (key === null) continue;
    const runs: Run[] = state.runs[key] ?? [];
    state.runs[key] = runs;
    let run = runs.find((other) => sameSignal(other, series));
    if (!run) {
      run = newRun(series, visit.atMs);
      runs.push(run);
    }
    weighFailure(run, series, visit, failedBefore(watch, past), tuning);
    notable ||= run.score >= NOTABLE || run.failed >= NOTABLE;
  }
  if (notable) keepExample(watch, judging);
  if (series.firingSegments !== firingBefore) judging.changed.push(series);
}

/** Counts the visit in one series. */
export function weighCheck(watch: Watch, failed: boolean, judging: Judging): void {
  const { past } = judging;
  const { check, series } = watch;
  const { outbreak } = series;
  const wasFailing = failedBefore(watch, past);
  weighVisit(series, failed, wasFailing ? past.failingSinceMs : null, judging);
  if (check.name === "lost" && (failed || wasFailing))
    followLoss(series, failed ? exampleOf(watch, judging) : null, wasFailing, judging);
  if (series.outbreak !== outbreak) judging.changed.push(series);
  if (series.outbreak?.isOver) {
    noteEnd(series, judging);
    clearEvidence(series);
  }
  if (series.suspicion !== null && series.suspicion.peak >= NOTABLE) {
    tallyVisit(series.suspicion, series.total, judging.segments, failed);
    if (failed && series.firingSegments === 0) keepExample(watch, judging);
  }
  if (failed && check.isSegmented && series.suspicion !== null) failSegments(watch, judging);
}

/** Counts the visit against each open run of its segments whose check it passed. */
export function passSegments(passed: (run: Run) => boolean, judging: Judging): void {
  const { state } = judging;
  for (const key of judging.segments) {
    const runs = key === null ? undefined : state.runs[key];
    if (runs === undefined) continue;
    for (let i = runs.length - 1; i >= 0; i--) {
      const run = runs[i];
      if (!run || !passed(run)) continue;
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
