import { DAY_MS } from "@crawldeck/model/day";
import { expectedShare, pagesBeyondChance } from "./baseline";
import { checkOf } from "./checks/registry";
import { between, failedShare, markOf } from "./counts";
import type { ObservedPage } from "./observed-page";
import { type Block, newSuspicion, type Outbreak, type Series, type Suspicion } from "./series";
import { type DriftState, shopSize } from "./state";
import type { Tuning } from "./tuning";

const BLOCK_CAP = 3;
const COLLAPSE_PAGES = 30;
/** One passing page undoes four failing ones, so a streak grows only above 80% failing. */
const STREAK_SETBACK = 4;
/** Recovery is tested against a break no larger than this, or half a fix would pass for a whole one. */
const MOST_RECOVERY_SHIFT = 0.2;
/** After this long without a sign of the break, the pages that never came back are taken to have left the shop. */
const LONGEST_RECOVERY_MS = 3 * DAY_MS;

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export function weightsOf(expected: number, shift: number) {
  return { failWeight: Math.log((expected + shift * (1 - expected)) / expected), passWeight: Math.log(1 - shift) };
}

function openBlock(series: Series, atMs: number, opensBurst: boolean, tuning: Tuning): Block | null {
  const expected = expectedShare(series, tuning);
  if (expected === null) return null;
  const { failWeight, passWeight } = weightsOf(expected, tuning.shift * checkOf(series).leastShift);
  return { from: markOf(series.total, atMs), isWeighty: opensBurst, expected, failWeight, passWeight };
}

/** A weighty block can count for half an alert, and no block for more. */
function evidenceIn(block: Block, series: Series, tuning: Tuning): number {
  const { failed, eligible } = between(block.from, series.total);
  const cap = block.isWeighty ? tuning.threshold / 2 : BLOCK_CAP;
  return clamp(failed * block.failWeight + (eligible - failed) * block.passWeight, -cap, cap);
}

export function closeBlock(series: Series, tuning: Tuning): void {
  if (series.block === null) return;
  series.score = clamp(series.score + evidenceIn(series.block, series, tuning), 0, tuning.threshold);
  series.block = null;
  // What a glitch left behind would otherwise be taken for the onset of the next break.
  const leftover = series.score === 0 && (series.suspicion?.peak ?? 0) > 2 * BLOCK_CAP;
  if (!leftover || series.outbreak !== null) return;
  const { pass, suspicion } = series;
  if (pass && suspicion && suspicion.peak > (pass.dismissed?.peak ?? tuning.threshold)) pass.dismissed = suspicion;
  series.suspicion = null;
}

/** A small shop would take days to show `COLLAPSE_PAGES`, so a quarter of its pages will do. */
function hasCollapsed(state: DriftState, series: Series, block: Block, atMs: number, tuning: Tuning): boolean {
  if (series.streak === 0 || block.expected >= 0.5 || atMs - series.streakFromMs < 2 * tuning.confirmMs) return false;
  if (series.streak >= COLLAPSE_PAGES) return true;
  if (series.check !== "lost") return false;
  return series.streak >= Math.max(pagesBeyondChance(block.expected, tuning) + 1, shopSize(state, series) / 4);
}

function hasRecovered(
  series: Series,
  outbreak: Outbreak,
  suspicion: Suspicion,
  visit: ObservedPage,
  tuning: Tuning,
): boolean {
  if (outbreak.recovery < tuning.threshold) return false;
  const quietMs = visit.atMs - outbreak.until.atMs;
  if (suspicion.ailing <= suspicion.mostAiling / 2 || quietMs >= LONGEST_RECOVERY_MS) return true;
  // In catalogue order, a clean stretch may only mean that the crawl has left the broken pages behind.
  return (visit.shuffled || series.check === "new-pages") && quietMs >= tuning.confirmMs;
}

function weighRecovery(series: Series, block: Block, visit: ObservedPage, failed: boolean, tuning: Tuning): void {
  const { outbreak, suspicion } = series;
  if (outbreak === null || suspicion === null) return;
  const size = (failedShare(between(suspicion.onset, outbreak.until)) - block.expected) / (1 - block.expected);
  const weights = weightsOf(block.expected, clamp(0.8 * size, tuning.shift / 2, MOST_RECOVERY_SHIFT));
  const evidence = failed ? weights.failWeight : weights.passWeight;
  outbreak.recovery = clamp(outbreak.recovery - evidence, 0, 1.5 * tuning.threshold);
  if (outbreak.recovery === 0) outbreak.until = markOf(series.total, visit.atMs);
  else outbreak.isOver = hasRecovered(series, outbreak, suspicion, visit, tuning);
}

export function startOutbreak(series: Series, atMs: number): void {
  series.outbreak = { recovery: 0, isOver: false, worstPass: 0, until: markOf(series.total, atMs) };
}

/**
 * Counts one eligible visit towards a break across the shop. `failingSinceMs` is when the page
 * began to fail, if it did on its previous visit.
 */
export function weighVisit(
  series: Series,
  failed: boolean,
  failingSinceMs: number | null,
  { state, visit, opensBurst, tuning }: { state: DriftState; visit: ObservedPage; opensBurst: boolean; tuning: Tuning },
): void {
  const { total } = series;
  series.block ??= openBlock(series, visit.atMs, opensBurst, tuning);
  const { block } = series;
  if (failed && block !== null) series.suspicion ??= newSuspicion(total, visit.atMs);
  total.eligible += 1;
  if (failed) total.failed += 1;
  if (block === null) return;

  series.pass ??= { eligible: 0, failed: 0, failedAgain: 0, mended: 0, dismissed: null };
  const { pass } = series;
  pass.eligible += 1;
  if (failed) pass.failed += 1;
  if (failingSinceMs !== null) pass[failed ? "failedAgain" : "mended"] += 1;
  // Crawling that never pauses must not keep an old glitch for ever.
  if (pass.dismissed && visit.atMs - pass.dismissed.peakAtMs > tuning.pauseMs) pass.dismissed = null;

  if (failed && series.streak === 0) series.streakFromMs = visit.atMs;
  series.streak = clamp(series.streak + (failed ? 1 : -STREAK_SETBACK), 0, COLLAPSE_PAGES);

  const { suspicion } = series;
  if (suspicion !== null) {
    suspicion.score += failed ? block.failWeight : block.passWeight;
    if (suspicion.score > suspicion.peak) {
      suspicion.peak = suspicion.score;
      suspicion.peakAtMs = visit.atMs;
    }
    const wasAiling = failingSinceMs !== null && failingSinceMs >= suspicion.onset.atMs;
    suspicion.ailing += Number(failed) - Number(wasAiling);
    suspicion.mostAiling = Math.max(suspicion.mostAiling, suspicion.ailing);
    if (suspicion.score <= 0 && series.outbreak === null) series.suspicion = null;
  }

  const pages = total.eligible - block.from.eligible;
  const ageMs = visit.atMs - block.from.atMs;
  if (ageMs >= tuning.pauseMs) block.isWeighty = true;
  const full = pages >= tuning.blockPages && ageMs >= tuning.blockMs;
  if (full || pages >= tuning.blockMaxPages) closeBlock(series, tuning);

  if (series.outbreak !== null) {
    weighRecovery(series, block, visit, failed, tuning);
  } else if (series.suspicion !== null && series.suspicion.score >= tuning.threshold / 2) {
    const pending = series.block?.isWeighty ? evidenceIn(series.block, series, tuning) : 0;
    const lasted = series.suspicion.peakAtMs - series.suspicion.onset.atMs >= tuning.confirmMs;
    const proven = lasted && series.score + pending >= tuning.threshold;
    if (proven || hasCollapsed(state, series, block, visit.atMs, tuning)) startOutbreak(series, visit.atMs);
  }
}
