/** Running totals of a series. Any stretch of it is the difference between two of these. */
export interface Counts {
  /** Product pages on which the field was looked for, and those that had it. */
  pages: number;
  filled: number;
  /** Visits that could be compared with their past, and those that failed the check. */
  eligible: number;
  failed: number;
}

/** The totals at one moment. */
export interface Mark extends Counts {
  atMs: number;
}

export const noCounts = (): Counts => ({ pages: 0, filled: 0, eligible: 0, failed: 0 });

export function markOf({ pages, filled, eligible, failed }: Counts, atMs: number): Mark {
  return { pages, filled, eligible, failed, atMs };
}

export function between(from: Counts, to: Counts): Counts {
  return {
    pages: to.pages - from.pages,
    filled: to.filled - from.filled,
    eligible: to.eligible - from.eligible,
    failed: to.failed - from.failed,
  };
}

export function sumOf(parts: readonly Counts[]): Counts {
  const sum = noCounts();
  for (const part of parts) {
    sum.pages += part.pages;
    sum.filled += part.filled;
    sum.eligible += part.eligible;
    sum.failed += part.failed;
  }
  return sum;
}

export const failedShare = ({ failed, eligible }: Pick<Counts, "failed" | "eligible">): number =>
  eligible === 0 ? 0 : failed / eligible;

export const fillOf = ({ filled, pages }: Counts): number | null => (pages === 0 ? null : filled / pages);
