import type { Counts } from "@crawldeck/model/counters";
import type { OpenPass } from "@crawldeck/model/product-state";

interface Crawl {
  pass: number;
  openPass: OpenPass | null;
  totals: Counts;
  isRecrawled: boolean;
  /** A one-shot run is at work on it. */
  hasRun: boolean;
}

/** The pass that a commit belongs to. `firstVisitMs` is null when it has no visits. */
export function passOf(
  { pass: number, openPass, totals, isRecrawled, hasRun }: Crawl,
  firstVisitMs: number | null,
  nowMs: number,
): OpenPass {
  const fresh = { number, totals, startedAtMs: firstVisitMs ?? nowMs, isEnded: false };
  if (openPass?.number !== number) return { ...fresh, isFromStart: true };
  if (!openPass.isEnded || firstVisitMs === null) return openPass;
  // Another domain of the same run has handed over more.
  if (hasRun && openPass.isFromStart) return { ...openPass, isEnded: false };
  return isRecrawled ? { ...fresh, isFromStart: false } : openPass;
}

export function isPassOver(
  pass: OpenPass,
  shop: { isIdle: boolean; isRecrawled: boolean; hasRun: boolean; periodMs: number },
  nowMs: number,
): boolean {
  if (pass.isEnded) return false;
  if (shop.isRecrawled && nowMs - pass.startedAtMs >= shop.periodMs && !shop.hasRun) return true;
  return shop.isIdle && (pass.isFromStart || !shop.isRecrawled);
}
