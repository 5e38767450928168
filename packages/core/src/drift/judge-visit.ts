import { DAY_MS } from "@crawldeck/model/day";
import type { Field } from "@crawldeck/model/fields";
import { SUPPLIED_STRATEGY } from "@crawldeck/model/supply";
import { closeDay, dayNumber, dropDaysSince, smoothedShare } from "./baseline";
import type { Comparison } from "./checks/check";
import { failedShare } from "./counts";
import type { Detector, Watch } from "./detector";
import { boutOf, findingOf } from "./finding-of";
import { fileFinding, reviseFinding } from "./incidents";
import { isCounted, type ObservedPage } from "./observed-page";
import { applyAcceptances, type Failures, firstMemory, type PageMemory, remember } from "./page-memory";
import { pruneRuns } from "./segment-runs";
import { isFiring, type Series, sameSignal } from "./series";
import { closeBlock, startOutbreak } from "./shop-wide";
import { type DriftState, seriesFor } from "./state";
import type { Tuning } from "./tuning";
import { type Judging, passSegments, weighCheck } from "./weigh-check";
import { isPassOver, weighWholePass } from "./whole-pass";

/** A page that stays odd for this long, with no alert about it, has simply changed. */
const ADOPT_AFTER_MS = 7 * DAY_MS;
/** Counted in visits, so that the outcome does not depend on how they are split into batches. */
const TIDY_EVERY = 500;
/** A share of one would leave no room for evidence. */
const MOST_PRIOR = 0.95;

/** Brings the open incidents' evidence up to date. */
export function refreshFindings(state: DriftState): void {
  for (const series of state.series.filter(isFiring)) {
    reviseFinding(state.incidents, series, findingOf(series, state.runs), state.lastAtMs ?? 0);
  }
}

const isFiled = (state: DriftState, series: Series) =>
  state.incidents.some(({ findings }) => findings.some((finding) => !finding.recovered && sameSignal(finding, series)));

function fileBout(state: DriftState, series: Series, atMs: number, tuning: Tuning): void {
  const { account } = series;
  delete series.account;
  const [bout, finding] = [boutOf(series, state.runs), findingOf(series, state.runs)];
  if (!bout || !finding) return;
  const earlier = fileFinding(state.incidents, finding, atMs, tuning.confirmMs);
  series.account =
    earlier && account
      ? { from: account.from, earlier: { concentration: earlier.concentration } }
      : { from: bout.from, earlier: null };
}

function fileSeries(state: DriftState, changed: readonly Series[], atMs: number, tuning: Tuning): void {
  for (const series of changed) {
    if (isFiring(series) && !isFiled(state, series)) fileBout(state, series, atMs, tuning);
    const finding = findingOf(series, state.runs);
    if (finding) dropDaysSince(series, finding.onsetAtMs);
    reviseFinding(state.incidents, series, finding, atMs);
  }
}

/** Draws the conclusions of the current pass. The next visit after a pause does so too; doing it twice changes nothing. */
export function endPass(state: DriftState, tuning: Tuning): void {
  fileSeries(state, weighWholePass(state, tuning), state.lastAtMs ?? 0, tuning);
}

/** Whether an alert would fire or resolve if no more visits came. */
export function awaitsEndOfPass(state: DriftState, tuning: Tuning): boolean {
  const mayMatter = state.series.some((series) => series.pass && (series.pass.failed > 0 || isFiring(series)));
  return mayMatter && weighWholePass(structuredClone(state), tuning).length > 0;
}

/** Returns whether the visit opens a new burst of crawling. */
function passTime(state: DriftState, { atMs, shuffled }: ObservedPage, tuning: Tuning): boolean {
  const lastAtMs = state.lastAtMs ?? atMs;
  const paused = atMs - lastAtMs > tuning.pauseMs;
  if (isPassOver(state, atMs, tuning)) endPass(state, tuning);
  if (paused) for (const series of state.series) closeBlock(series, tuning);
  state.pass ??= { fromMs: atMs, shuffled, visitsBefore: state.visits };
  state.pass.shuffled ||= shuffled;
  if (dayNumber(atMs) !== dayNumber(lastAtMs))
    for (const series of state.series) closeDay(series, dayNumber(lastAtMs), tuning);
  state.lastAtMs = atMs;
  state.visits += 1;
  if (state.visits % TIDY_EVERY === 0) pruneRuns(state.runs);
  return paused;
}

/** Whoever mends a parser runs it again at once, with no pause to end the broken pass. */
function beginsMendedRun({ series: all }: DriftState, { lost }: PageMemory, { winners }: ObservedPage): boolean {
  const mended = lost.filter((field) => winners[field] === SUPPLIED_STRATEGY);
  return (
    mended.length > 0 &&
    all.some(({ field, pass }) => mended.includes(field) && pass?.mended === 0 && pass.failed > pass.eligible / 4)
  );
}

/** Pages cannot lose a field by chance more often than first visits lack it, which makes a safe first guess. */
function guessPriors({ state, tuning, watches }: Detector): void {
  for (const { series } of watches) {
    if (series.check !== "lost" || series.total.eligible >= tuning.learningPages) continue;
    const first = seriesFor(state, { check: "new-pages", field: series.field });
    if (first) series.prior = Math.min(MOST_PRIOR, Math.max(smoothedShare(first.total), failedShare(first.total)));
  }
}

/** Series that are about to fire on the same pages join at once, so the first message tells the whole story. */
function fileChanges({ state, tuning, visit, changed }: Judging, failed: readonly Watch[]): void {
  if (changed.some((series) => series.outbreak && !isFiled(state, series))) {
    for (const { series } of failed) {
      if (isFiring(series) || (series.suspicion?.score ?? 0) < 2 * tuning.threshold) continue;
      startOutbreak(series, visit.atMs);
      changed.push(series);
    }
  }
  fileSeries(state, changed, visit.atMs, tuning);
}

function adoptedFields(state: DriftState, past: PageMemory, atMs: number): Field[] {
  if (past.odd.length === 0 || atMs - past.failingSinceMs < ADOPT_AFTER_MS) return [];
  return past.odd.filter((field) => !state.series.some((series) => series.field === field && isFiring(series)));
}

function compare({ fields }: Tuning, page: ObservedPage, past: PageMemory, isFirstVisit: boolean): Comparison[] {
  return fields.map((field) => {
    const counts = isCounted(field, page, past.winners);
    const isExpected = counts && !isFirstVisit && past.winners[field.key] !== undefined;
    return { field, page, past, isFirstVisit, isCounted: counts, isExpected, winner: page.winners[field.key] ?? null };
  });
}

/**
 * Takes in a domain's next visit in fetch order, and returns the page's memory after it: the same
 * object if nothing changed, and null for a page that has never been a product, which is not counted.
 */
export function judgeVisit(detector: Detector, memory: PageMemory | null, visit: ObservedPage): PageMemory | null {
  if (memory === null && !visit.isProduct) return null;
  const { state, tuning, watches } = detector;
  if (memory && beginsMendedRun(state, memory, visit)) endPass(state, tuning);
  const opensBurst = passTime(state, visit, tuning);
  const past = memory === null ? firstMemory(visit) : applyAcceptances(memory, state.acceptances);
  const comparisons = compare(tuning, visit, past, memory === null);

  const verdicts = watches.map(({ check, series, fieldIndex }) => {
    const comparison = comparisons[fieldIndex];
    if (!comparison) return null;
    if (check.countsFill?.(comparison)) {
      series.total.pages += 1;
      if (comparison.winner) series.total.filled += 1;
    }
    return check.fails(comparison, series);
  });
  const failed = watches.filter((_, at) => verdicts[at]);
  const failures: Failures = { presence: [], value: [], source: [] };
  if (memory !== null) for (const { check, field } of failed) failures[check.subject].push(field.key);
  const next = remember(past, visit, failures, adoptedFields(state, past, visit.atMs));

  const judging: Judging = { state, tuning, visit, past, segments: next.segments, opensBurst, changed: [] };
  watches.forEach((watch, at) => {
    const verdict = verdicts[at];
    if (watch.isOn && typeof verdict === "boolean") weighCheck(watch, verdict, judging);
  });
  if (memory === null) guessPriors(detector);
  passSegments((run) => verdicts[watches.findIndex(({ series }) => sameSignal(series, run))] === false, judging);
  if (judging.changed.length > 0) fileChanges(judging, failed);
  return next;
}
