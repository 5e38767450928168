import { type Concentration, SEGMENT_KINDS } from "@crawldeck/model/finding";
import { between, type Counts, failedShare } from "./counts";
import type { Segments } from "./observed-page";
import { standsOut } from "./segment-runs";
import type { Series, Suspicion } from "./series";

const MOST_TALLIED_SEGMENTS = 300;
/** A segment is named when it holds this much of the failures that normal times do not explain. */
const LEAST_EXPLAINED = 0.7;
const LEAST_FAILURES = 5;

/** Counts a visit that `total` already includes. */
export function tallyVisit(suspicion: Suspicion, total: Counts, segments: Segments, failed: boolean): void {
  suspicion.tallyFrom ??= { ...total, eligible: total.eligible - 1, failed: total.failed - Number(failed) };
  for (const key of segments) {
    if (key === null) continue;
    const counts = suspicion.tally[key];
    if (counts) {
      counts[0] += Number(failed);
      counts[1] += 1;
      if (failed) counts[2] = counts[1];
    } else if (suspicion.tallySize < (failed ? MOST_TALLIED_SEGMENTS : MOST_TALLIED_SEGMENTS / 2)) {
      suspicion.tally[key] = [Number(failed), 1, 1];
      suspicion.tallySize += 1;
    }
  }
}

export interface SegmentTally {
  key: string;
  failed: number;
  eligible: number;
}

/** The segment that covers the most failures with the fewest healthy pages. On a tie, brand goes first. */
export function bestOf(tallies: readonly SegmentTally[]): Concentration | null {
  const [best] = SEGMENT_KINDS.flatMap((kind) =>
    tallies
      .filter(({ key }) => key.startsWith(`${kind}:`))
      .map(({ key, failed, eligible }) => ({ kind, name: key.slice(kind.length + 1), failed, eligible })),
  ).sort((a, b) => b.failed * failedShare(b) - a.failed * failedShare(a));
  return best ?? null;
}

/** Where a shop-wide break is concentrated, or null when it is spread. */
export function concentrationOf({ suspicion, total, block, prior }: Series): Concentration | null {
  if (!suspicion?.tallyFrom) return null;
  const whole = between(suspicion.tallyFrom, total);
  const excess = (part: Omit<SegmentTally, "key">) => part.failed - (block?.expected ?? prior) * part.eligible;
  return bestOf(
    Object.entries(suspicion.tally)
      .map(([key, [failed, eligible, untilLastFailure]]) => ({ key, failed, eligible, untilLastFailure }))
      .filter((part) => part.failed >= LEAST_FAILURES && excess(part) >= LEAST_EXPLAINED * excess(whole))
      .filter((part) => standsOut(part, whole))
      .map((part) => ({ ...part, eligible: part.untilLastFailure })),
  );
}
