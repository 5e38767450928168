import type { Finding, Signal } from "@crawldeck/model/finding";
import { failedShare } from "./counts";
import { findingOf } from "./finding-of";
import { reviseFinding } from "./incidents";
import type { Acceptance } from "./page-memory";
import { keepRuns } from "./segment-runs";
import { clearEvidence, isFiring, type Series, sameSignal } from "./series";
import { type DriftState, seriesFor } from "./state";
import type { Tuning } from "./tuning";

function silence(state: DriftState, series: Series, atMs: number): void {
  clearEvidence(series);
  series.firingSegments = 0;
  keepRuns(state.runs, (run) => !sameSignal(run, series));
  reviseFinding(state.incidents, series, null, atMs);
}

function restartBaseline(state: DriftState, signal: Signal, atMs: number): void {
  const series = seriesFor(state, signal);
  if (!series) return;
  const finding = findingOf(series, state.runs);
  // Pages that fail at random go on failing, so until there is a new baseline, the accepted share is expected.
  const atRandom = finding !== null && finding.concentration === null && failedShare(finding) < 0.8;
  if (atRandom) series.prior = Math.max(series.prior, failedShare(finding));
  series.days = [];
  series.dayFrom = { ...series.total };
  series.dayIsClean = true;
  silence(state, series, atMs);
}

/** Dated in fetch time, so that it takes effect at the same page when history is judged again. */
export function acceptanceOf(findings: readonly Finding[], atMs: number): Acceptance {
  const signals = findings
    .filter(({ recovered }) => !recovered)
    .map(({ check, field, concentration: part }) => ({ check, field, segment: part && `${part.kind}:${part.name}` }));
  return { atMs, signals };
}

/** Makes the present state of these signals the new normal. Each page forgets its past on its next visit. */
export function acceptAsNormal(state: DriftState, acceptance: Acceptance): void {
  state.acceptances.push(acceptance);
  for (const signal of acceptance.signals) {
    restartBaseline(state, signal, acceptance.atMs);
    if (signal.check === "lost") restartBaseline(state, { ...signal, check: "new-pages" }, acceptance.atMs);
  }
}

/** Ends the firing of fields that are no longer watched, since no visit could. */
export function dropUnwatched(state: DriftState, tuning: Tuning): void {
  for (const series of state.series) {
    if (isFiring(series) && !tuning.watched.has(series.field)) silence(state, series, state.lastAtMs ?? 0);
  }
}
