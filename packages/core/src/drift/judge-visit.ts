import { DAY_MS } from "../model/day";
import { fieldBit } from "../model/field-mask";
import { FIELDS } from "../model/product";
import { closeDay, dayNumber, dropDaysSince, smoothedShare } from "./baseline";
import { compareVisit, countedFields } from "./compare-visit";
import { findingOf } from "./finding-of";
import { fileFinding, reviseFinding } from "./incidents";
import { applyAcceptances, firstMemory, type PageMemory, remember, type Verdicts } from "./page-memory";
import { pruneRuns } from "./segment-runs";
import { isFiring, type Series, sameSignal } from "./series";
import { closeBlock, startOutbreak } from "./shop-wide";
import { allSeries, type DriftState } from "./state";
import type { Tuning } from "./tuning";
import type { Visit } from "./visit";
import { type Judging, passSegments, weighCheck } from "./weigh-check";
import { weighWholePass } from "./whole-pass";

/** A page that stays odd for this long, with no alert about it, has simply changed. */
const ADOPT_AFTER_MS = 7 * DAY_MS;
/** Counted in visits, so that the outcome does not depend on how they are split into batches. */
const TIDY_EVERY = 500;

/** Brings the open incidents' evidence up to date. */
export function refreshFindings(state: DriftState): void {
  for (const series of allSeries(state).filter(isFiring)) {
    reviseFinding(state.incidents, series, findingOf(series, state.runs), state.lastAtMs ?? 0);
  }
}

const isFiled = (state: DriftState, series: Series) =>
  state.incidents.some(({ findings }) => findings.some((finding) => !finding.recovered && sameSignal(finding, series)));

function fileSeries(state: DriftState, changed: readonly Series[], atMs: number, tuning: Tuning): void {
  for (const series of changed) {
    const finding = findingOf(series, state.runs);
    if (finding) dropDaysSince(series, finding.onsetAtMs);
    if (finding && !isFiled(state, series)) fileFinding(state.incidents, finding, atMs, tuning.confirmMs);
    else reviseFinding(state.incidents, series, finding, atMs);
  }
}

/** Draws the conclusions of the current pass. The next visit after a pause does so too; doing it twice changes nothing. */
export function endPass(state: DriftState, tuning: Tuning): void {
  fileSeries(state, weighWholePass(state, tuning), state.lastAtMs ?? 0, tuning);
}

/** Returns whether the visit opens a new burst of crawling. */
function passTime(state: DriftState, { atMs, shuffled }: Visit, tuning: Tuning): boolean {
  const lastAtMs = state.lastAtMs ?? atMs;
  const paused = atMs - lastAtMs > tuning.pauseMs;
  if (paused) {
    endPass(state, tuning);
    for (const series of allSeries(state)) closeBlock(series, tuning);
  }
  state.pass ??= { fromMs: atMs, shuffled };
  state.pass.shuffled ||= shuffled;
  if (dayNumber(atMs) !== dayNumber(lastAtMs))
    for (const series of allSeries(state)) closeDay(series, dayNumber(lastAtMs), tuning);
  state.lastAtMs = atMs;
  state.visits += 1;
  if (state.visits % TIDY_EVERY === 0) pruneRuns(state.runs);
  return paused;
}

function countFill(list: readonly (Series | null)[], counted: number, filled: number): void {
  for (let i = 0; i < FIELDS.length; i++) {
    const total = list[i]?.total;
    if (!total) continue;
    total.pages += (counted >> i) & 1;
    total.filled += (filled >> i) & 1;
  }
}

/** Pages cannot lose a field by chance more often than first visits lack it, which makes a safe first guess. */
function guessPriors({ series }: DriftState, tuning: Tuning): void {
  for (const [i, lost] of series.lost.entries()) {
    const first = series["new-pages"][i];
    if (lost && first && lost.total.eligible < tuning.learningPages) lost.prior = smoothedShare(first.total);
  }
}

/** Series that are about to fire on the same pages join at once, so the first message tells the whole story. */
function companions({ state, tuning, visit }: Judging, verdicts: Verdicts): Series[] {
  const close = allSeries(state).filter(
    (series) =>
      !isFiring(series) &&
      verdicts[series.check].failed & fieldBit(series.field) &&
      (series.suspicion?.score ?? 0) >= 2 * tuning.threshold,
  );
  for (const series of close) startOutbreak(series, visit.atMs);
  return close;
}

function fileChanges(judging: Judging, verdicts: Verdicts): void {
  const { state, tuning, visit, changed } = judging;
  if (changed.some((series) => series.outbreak && !isFiled(state, series)))
    changed.push(...companions(judging, verdicts));
  fileSeries(state, changed, visit.atMs, tuning);
}

function adoptedFields(state: DriftState, past: PageMemory, atMs: number): number {
  if (past.odd === 0 || atMs - past.failingSinceMs < ADOPT_AFTER_MS) return 0;
  return allSeries(state).reduce(
    (mask, series) => (isFiring(series) ? mask & ~fieldBit(series.field) : mask),
    past.odd,
  );
}

/**
 * Takes in a domain's next visit in fetch order, and returns the page's memory after it: the same
 * object if nothing changed, and null for a page that has never been a product, which is not counted.
 */
export function judgeVisit(
  state: DriftState,
  memory: PageMemory | null,
  visit: Visit,
  tuning: Tuning,
): PageMemory | null {
  if (memory === null && !visit.isProduct) return null;
  const opensBurst = passTime(state, visit, tuning);
  const past = memory === null ? firstMemory(visit) : applyAcceptances(memory, state.acceptances);
  const verdicts = compareVisit(past, visit, memory === null, state.votes);
  const next = remember(past, visit, verdicts, adoptedFields(state, past, visit.atMs));
  const judging: Judging = { state, tuning, visit, past, segments: next.segments, opensBurst, changed: [] };
  const { series } = state;

  if (memory === null) {
    countFill(series["new-pages"], countedFields(visit), visit.filled);
    weighCheck(series["new-pages"], verdicts["new-pages"].eligible, verdicts["new-pages"].failed, judging);
    guessPriors(state, tuning);
  }
  countFill(series.lost, countedFields(visit), visit.filled);
  weighCheck(series.lost, verdicts.lost.eligible, verdicts.lost.failed, judging);
  weighCheck(series.constant, verdicts.constant.eligible, verdicts.constant.failed, judging);
  weighCheck(series.currency, verdicts.currency.eligible, verdicts.currency.failed, judging);
  weighCheck(series.scale, verdicts.scale.eligible, verdicts.scale.failed, judging);
  weighCheck(series.strategy, verdicts.strategy.eligible, verdicts.strategy.failed, judging);
  passSegments((check) => verdicts[check].eligible & ~verdicts[check].failed, judging);

  if (judging.changed.length > 0) fileChanges(judging, verdicts);
  return next;
}
