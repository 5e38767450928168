import { findFirstActivityMs, listCountSteps, listQueueSteps } from "@crawldeck/db/activity/list-steps";
import type { Db } from "@crawldeck/db/connect";
import { addCounts, type Counts } from "@crawldeck/model/counters";
import { type Range, timeGrid } from "./time-grid";

interface Point {
  atMs: number;
  /** The deepest that the queue was, or null while no worker ran. */
  depth: number | null;
  cap: number | null;
  counts: Counts;
}

/** The queue and the counters of one domain, or of all, over a range. */
export async function chartActivity(db: Db, domainId: number | null, range: Range) {
  const nowMs = Date.now();
  const { fromMs, toMs, stepMs, sourceSeconds } = timeGrid(range, nowMs, await findFirstActivityMs(db));
  const steps = { domainId, stepSeconds: sourceSeconds, fromMs, toMs };
  const [countSteps, queueSteps] = await Promise.all([listCountSteps(db, steps), listQueueSteps(db, steps)]);

  const points = Array.from(
    { length: (toMs - fromMs) / stepMs },
    (_, index): Point => ({ atMs: fromMs + index * stepMs, depth: null, cap: null, counts: {} }),
  );
  const pointAt = (atMs: number) => points[Math.floor((atMs - fromMs) / stepMs)];
  for (const { atMs, counts } of countSteps) {
    const point = pointAt(atMs);
    if (point) point.counts = addCounts(point.counts, counts);
  }
  for (const { atMs, depth, cap } of queueSteps) {
    const point = pointAt(atMs);
    if (point && depth >= (point.depth ?? 0)) Object.assign(point, { depth, cap: cap ?? point.cap });
  }
  return { fromMs, toMs, stepMs, nowMs, points, totals: points.map((point) => point.counts).reduce(addCounts, {}) };
}
