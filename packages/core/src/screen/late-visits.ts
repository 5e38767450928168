// Visits that arrive after a newer one of their product. No later visit will judge them, so their neighbours do.
import { DAY_MS } from "@crawldeck/model/day";
import type { Price, Report } from "../catalogue/current-product";
import type { Span } from "./disbelief";
import { isHeldChange } from "./surprise";

/** A price that is older than all others by more than this may well have been another. */
const COMPARABLE_MS = 30 * DAY_MS;

const priceIn = (report: Report | undefined): Price | null =>
  report?.kind === "page" && report.observed.product?.price ? report.observed.product : null;

/** Which of the late visits in one product's believed history, oldest first, fit neither the price before nor the one after. */
export function doubtLate(history: readonly Report[], lateMs: ReadonlySet<number>): Span[] {
  const anchors = history.filter((report) => !lateMs.has(report.atMs) && priceIn(report));
  const doubted: Span[] = [];
  let before: Price | null = null;
  let passed = 0;
  for (const report of history) {
    const { key, atMs } = report;
    if (report === anchors[passed]) passed += 1;
    const [price, next] = [priceIn(report), anchors[passed]];
    if (!price) continue;
    const after = next && (before || next.atMs - atMs < COMPARABLE_MS) ? priceIn(next) : null;
    const fits = (before && !isHeldChange(before, price)) || (after && !isHeldChange(price, after));
    if (lateMs.has(atMs) && (before || after) && !fits) doubted.push({ key, fromMs: atMs, toMs: atMs });
    else before = price;
  }
  return doubted;
}
