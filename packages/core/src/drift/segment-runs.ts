import type { Signal } from "@crawldeck/model/finding";
import { between, type Counts, failedShare, type Mark, markOf } from "./counts";
import type { ObservedPage } from "./observed-page";
import type { Series } from "./series";
import type { Tuning } from "./tuning";

/** Evidence that nearly all pages of one brand, category or URL prefix fail. It exists only while above zero. */
export interface Run extends Signal {
  /** The whole series' totals before the run's first failure and at its latest. */
  from: Mark;
  until: Mark;
  failed: number;
  eligible: number;
  /** Since its latest failure. They join `eligible` with the next one. */
  passes: number;
  score: number;
  /** The evidence gained since `windowFromMs`, which is capped as a block's is. */
  windowFromMs: number;
  windowGain: number;
  urls: string[];
  firing: boolean;
}

/** By segment key. */
export type Runs = Record<string, Run[]>;

type Checked = Pick<Counts, "failed" | "eligible">;

const BROKEN_SHARE = 0.8;
const PASS_WEIGHT = Math.log(1 - BROKEN_SHARE);
const MOST_FAIL_WEIGHT = 2;
const WHOLE_PASS_FAIL_WEIGHT = 3;
const WINDOW_CAP = 4;
/** Fewer pages than this are a few odd products, however often they are visited. */
const LEAST_PAGES = 5;
const LEAST_PAGES_OUTSIDE = 20;
const LEAST_CONTRAST = 4;
const MOST_QUIET_RUNS = 300;

/** Whether a part of the shop fails far more often than the rest of it did meanwhile. */
export function standsOut(part: Checked, whole: Checked): boolean {
  const outside = { failed: whole.failed - part.failed, eligible: whole.eligible - part.eligible };
  return outside.eligible >= LEAST_PAGES_OUTSIDE && failedShare(part) >= LEAST_CONTRAST * failedShare(outside);
}

/** Opens a run for a failing visit that `series` has already counted. */
export function newRun(series: Series, atMs: number): Run {
  const { check, field, total } = series;
  const until = markOf(total, atMs);
  const from = {
    pages: total.pages - 1,
    filled: total.filled,
    eligible: total.eligible - 1,
    failed: total.failed - 1,
    atMs,
  };
  return {
    check,
    field,
    from,
    until,
    failed: 0,
    eligible: 0,
    passes: 0,
    score: 0,
    windowFromMs: atMs,
    windowGain: 0,
    urls: [],
    firing: false,
  };
}

function failWeightOf(series: Series): number {
  const expected = series.block?.expected ?? series.prior;
  return Math.log((expected + BROKEN_SHARE * (1 - expected)) / expected);
}

export function weighFailure(
  run: Run,
  series: Series,
  visit: ObservedPage,
  failedBefore: boolean,
  tuning: Tuning,
): void {
  if (visit.atMs - run.windowFromMs >= tuning.confirmMs) {
    run.windowFromMs = visit.atMs;
    run.windowGain = 0;
  }
  const weight = Math.min(MOST_FAIL_WEIGHT, failWeightOf(series));
  // The same page failing on two passes is no glitch, so a brand that is crawled in one go is still caught.
  const cap = failedBefore && run.windowFromMs > run.from.atMs ? tuning.threshold : WINDOW_CAP;
  const gain = Math.max(0, Math.min(weight, cap - run.windowGain));
  run.windowGain += gain;
  run.score = Math.min(tuning.threshold, run.score + gain);
  run.failed += 1;
  run.eligible += run.passes + 1;
  run.passes = 0;
  run.until = markOf(series.total, visit.atMs);
  if (run.urls.length < LEAST_PAGES && !run.urls.includes(visit.url)) run.urls.push(visit.url);

  const proven = run.score >= tuning.threshold && run.urls.length >= LEAST_PAGES && failedShare(run) >= 0.7;
  if (!run.firing && proven && standsOut(run, between(run.from, series.total))) {
    run.firing = true;
    series.firingSegments += 1;
  }
}

/** Fires a run on the uncapped evidence of a pass that has ended, and returns whether it did. */
export function fireOnOnePass(run: Run, series: Series, meanwhile: Checked, tuning: Tuning): boolean {
  const part = { failed: run.failed, eligible: run.eligible + run.passes };
  const failWeight = Math.min(WHOLE_PASS_FAIL_WEIGHT, failWeightOf(series));
  const evidence = part.failed * failWeight + (part.eligible - part.failed) * PASS_WEIGHT;
  const proven = evidence >= tuning.threshold && run.urls.length >= LEAST_PAGES && failedShare(part) >= 0.7;
  if (run.firing || !proven || !standsOut(run, meanwhile)) return false;
  run.firing = true;
  run.score = tuning.threshold;
  series.firingSegments += 1;
  return true;
}

/** When a pass ends, as many passing pages as it takes to fire are enough to end it. */
export const isMended = (run: Run): boolean => run.firing && run.passes >= LEAST_PAGES;

/** Returns whether the run goes on. */
export function weighPass(run: Run): boolean {
  run.passes += 1;
  run.score += PASS_WEIGHT;
  return run.score > 0;
}

export function keepRuns(runs: Runs, keep: (run: Run) => boolean): void {
  for (const [key, list] of Object.entries(runs)) {
    runs[key] = list.filter(keep);
    if (runs[key].length === 0) delete runs[key];
  }
}

/** Bounds the state of a shop with very many brands, by forgetting the runs with the least evidence. */
export function pruneRuns(runs: Runs): void {
  const quiet = Object.values(runs).flatMap((list) => list.filter((run) => !run.firing));
  quiet.sort((a, b) => b.score - a.score || b.until.atMs - a.until.atMs);
  const forgotten = new Set(quiet.slice(MOST_QUIET_RUNS));
  keepRuns(runs, (run) => !forgotten.has(run));
}
