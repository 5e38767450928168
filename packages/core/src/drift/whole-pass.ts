import { expectedShare, pagesBeyondChance } from "./baseline";
import { checkOf } from "./checks/registry";
import { between } from "./counts";
import { findingOf } from "./finding-of";
import { reviseFinding } from "./incidents";
import { fireOnOnePass, isMended, keepRuns, type Run } from "./segment-runs";
import { clearEvidence, type PassTally, type Series, sameSignal } from "./series";
import { startOutbreak, weightsOf } from "./shop-wide";
import { type DriftState, type Pass, shopSize } from "./state";
import type { Tuning } from "./tuning";

const MOST_OF_SHOP = 0.75;

/** A pass that has ended. One that is shorter than a glitch cannot show that any trouble was brief. */
interface Ended extends Pass {
  untilMs: number;
  isShort: boolean;
}

/** The evidence in the whole pass, uncapped. */
function evidenceIn({ failed, eligible }: PassTally, series: Series, tuning: Tuning): number {
  const expected = expectedShare(series, tuning);
  if (expected === null) return 0;
  const { failWeight, passWeight } = weightsOf(expected, tuning.shift * checkOf(series).leastShift);
  return failed * failWeight + (eligible - failed) * passWeight;
}

function fireShopWide(series: Series, tally: PassTally, pass: Ended, tuning: Tuning): boolean {
  // One day's new pages may well come from a corner of the shop that has no GTINs, but not from one without prices.
  if (series.check === "new-pages" && series.field !== "price") return false;
  const suspicion = (tally.dismissed?.peak ?? 0) > (series.suspicion?.peak ?? 0) ? tally.dismissed : series.suspicion;
  if (suspicion === null || suspicion.peak < tuning.threshold) return false;
  const longestGlitchMs = Math.min(2 * tuning.confirmMs, 0.75 * (pass.untilMs - pass.fromMs));
  const lasted = suspicion.peakAtMs - Math.max(suspicion.onset.atMs, pass.fromMs) >= longestGlitchMs;
  if (!pass.isShort && !lasted && tally.failedAgain < tally.failed / 2) return false;
  series.suspicion = suspicion;
  startOutbreak(series, pass.untilMs);
  return true;
}

/** Glitch or break, a pass that leaves most of the shop without a field has lost it until the next one. */
function fireOnWholeShop(state: DriftState, series: Series, tally: PassTally, pass: Ended, tuning: Tuning): boolean {
  const expected = expectedShare(series, tuning);
  if (series.check !== "lost" || expected === null || series.suspicion === null) return false;
  const needed = Math.max(pagesBeyondChance(expected, tuning), MOST_OF_SHOP * shopSize(state, series, "filled"));
  if (Math.min(series.suspicion.ailing, tally.failed) < needed) return false;
  startOutbreak(series, pass.untilMs);
  return true;
}

/** Returns whether the series began or ceased to fire. */
function weighTally(state: DriftState, series: Series, tally: PassTally, pass: Ended, tuning: Tuning): boolean {
  const evidence = evidenceIn(tally, series, tuning);
  const { outbreak, suspicion } = series;
  if (outbreak === null) {
    if (fireOnWholeShop(state, series, tally, pass, tuning)) return true;
    // A stray failure at the end of a healthy pass would date the next day's break a day early.
    const isHealthy = evidence < tuning.threshold / 4 && tally.eligible >= tuning.blockPages;
    if (isHealthy && (suspicion?.score ?? 0) < tuning.threshold / 2) series.suspicion = null;
    return !pass.shuffled && evidence >= tuning.threshold && fireShopWide(series, tally, pass, tuning);
  }
  if (suspicion === null) return false;
  // Pages that were failing before the onset stay in `ailing` when they pass, so the pass's own count is asked too.
  const areBack =
    suspicion.ailing <= suspicion.mostAiling / 2 || tally.mended > Math.max(outbreak.worstPass / 2, 2 * tally.failed);
  // A history with no pauses is one pass, which holds the break too.
  const isClean = suspicion.onset.atMs < pass.fromMs ? evidence < 0 : outbreak.recovery >= tuning.threshold / 2;
  if (!areBack || !isClean) return false;
  reviseFinding(state.incidents, series, findingOf(series, state.runs), pass.untilMs);
  clearEvidence(series);
  return true;
}

/** Returns whether the run began or ceased to fire. */
function weighRun(state: DriftState, series: Series, run: Run, tally: PassTally, pass: Ended, tuning: Tuning): boolean {
  if (isMended(run) && run.until.atMs < Math.max(pass.fromMs, pass.untilMs - tuning.pauseMs)) {
    reviseFinding(state.incidents, series, findingOf(series, state.runs), pass.untilMs);
    keepRuns(state.runs, (other) => other !== run);
    series.firingSegments -= 1;
    return true;
  }
  if (run.until.atMs < pass.fromMs) return false;
  if (pass.isShort) return fireOnOnePass(run, series, tally, tuning);
  // In a longer pass, the rest of the shop must have been healthy at the very time that these pages failed.
  return run.from.atMs >= pass.fromMs && fireOnOnePass(run, series, between(run.from, run.until), tuning);
}

/**
 * Weighs a finished pass as a whole, and returns the series that began or ceased to fire. A recrawl can wait for more
 * pages to tell a break from a glitch. An imported history or a one-off crawl may have no more to come.
 */
export function weighWholePass(state: DriftState, tuning: Tuning): Series[] {
  if (state.pass === null || state.lastAtMs === null) return [];
  const untilMs = state.lastAtMs;
  const pass = { ...state.pass, untilMs, isShort: untilMs - state.pass.fromMs < tuning.confirmMs };
  const runs = pass.shuffled ? [] : Object.values(state.runs).flat();
  const changed = new Set<Series>();
  for (const series of state.series) {
    const tally = series.pass;
    if (tally === null) continue;
    series.pass = null;
    if (weighTally(state, series, tally, pass, tuning)) changed.add(series);
    if (series.outbreak) series.outbreak.worstPass = Math.max(series.outbreak.worstPass, tally.failed);
    for (const run of runs.filter((other) => sameSignal(other, series))) {
      if (weighRun(state, series, run, tally, pass, tuning)) changed.add(series);
    }
  }
  state.pass = null;
  return [...changed];
}

/** Fewer visits than this are a slow crawl's steps, and no burst. */
const LEAST_BURST = 4;

/** A pass ends with an hour's pause. A short burst ends sooner: after a pause as long as itself, and as a glitch. */
export function isPassOver({ pass, lastAtMs, visits }: DriftState, nowMs: number, tuning: Tuning): boolean {
  if (pass === null || lastAtMs === null) return false;
  const isBurst = visits - (pass.visitsBefore ?? visits) >= LEAST_BURST;
  const burstPauseMs = isBurst ? Math.max(tuning.confirmMs, lastAtMs - pass.fromMs) : Infinity;
  return nowMs - lastAtMs > Math.min(tuning.pauseMs, burstPauseMs);
}
