import type { Batch } from "@crawldeck/db/turns/commit";
import { addCounts } from "@crawldeck/model/counters";

/** What one step adds to a batch. A step's results go in together, so a commit never holds half a visit. */
export type Results = Partial<Batch>;

export function emptyBatch(): Batch {
  return {
    visits: [],
    outcomes: [],
    postponements: [],
    discoveries: [],
    deferrals: [],
    handovers: [],
    robots: [],
    counts: {},
  };
}

export function addToBatch(batch: Batch, results: Results): Batch {
  const {
    visits = [],
    outcomes = [],
    postponements = [],
    discoveries = [],
    deferrals = [],
    handovers = [],
    robots = [],
    counts = {},
    ...latest
  } = results;
  batch.visits.push(...visits);
  batch.outcomes.push(...outcomes);
  batch.postponements.push(...postponements);
  batch.discoveries.push(...discoveries);
  batch.deferrals.push(...deferrals);
  batch.handovers.push(...handovers);
  batch.robots.push(...robots);
  return Object.assign(batch, latest, { counts: addCounts(batch.counts, counts) });
}

export function combine(...parts: Results[]): Results {
  return parts.reduce(addToBatch, emptyBatch());
}
