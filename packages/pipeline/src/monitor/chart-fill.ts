import type { Band } from "@crawldeck/core/drift/band";
import { bandOf } from "@crawldeck/core/drift/band";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { requireDomain } from "@crawldeck/db/domains/find";
import { listFillMarks } from "@crawldeck/db/drift/list-fill-marks";
import type { FillQuery } from "@crawldeck/db/drift/read-fill";
import { readFillSteps, readGainsByBackfill } from "@crawldeck/db/drift/read-fill";
import { dayOf } from "@crawldeck/model/day";
import type { Strategy } from "@crawldeck/model/product";

export interface FillPoint {
  atMs: number;
  day: string;
  pages: number;
  /** As first seen, and with the backfills since. */
  filled: number;
  repaired: number;
  /** Null while the baseline is being learnt, and for a brand. */
  band: Band | null;
  wins: Record<Strategy, number>;
}

function addWins(sum: Record<Strategy, number>, wins: Record<Strategy, number>): Record<Strategy, number> {
  for (const [strategy, pages] of Object.entries(wins)) sum[strategy] = (sum[strategy] ?? 0) + pages;
  return sum;
}

/** A field's fill over time. A step in which no page was counted has no point. */
async function listFillPoints(db: Db, domain: Domain, query: FillQuery): Promise<FillPoint[]> {
  const [rows, gains] = await Promise.all([
    readFillSteps(db, domain.id, query),
    readGainsByBackfill(db, domain.id, query),
  ]);
  return rows
    .filter(({ pages }) => pages > 0)
    .map(({ atMs, pages, filled, wins, baseline }) => ({
      atMs,
      day: dayOf(atMs),
      pages,
      filled,
      repaired: Math.max(0, Math.min(pages, filled + (gains.get(atMs) ?? 0))),
      band:
        baseline && baseline[0] >= domain.settings.drift.learningPages
          ? bandOf({ pages: baseline[0], filled: baseline[1] }, pages)
          : null,
      wins: wins.reduce(addWins, {}),
    }));
}

/** All that a fill-rate chart draws: the points, the onsets of the field's alerts, and the changes of rules. */
export async function chartFill(db: Db, { domain: name, ...query }: FillQuery & { domain: string }) {
  const domain = await requireDomain(db, name);
  const [points, marks] = await Promise.all([listFillPoints(db, domain, query), listFillMarks(db, domain.id, query)]);
  return { points, ...marks };
}
