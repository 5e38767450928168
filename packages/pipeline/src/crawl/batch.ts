import type { Deferral, Discovery, Postponement, UrlOutcome } from "@crawldeck/core/frontier/outcome";
import type { TracedVisit } from "@crawldeck/core/traps/tally";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Handover } from "@crawldeck/db/backlog/defer";
import type { Visit } from "@crawldeck/db/history/record";
import type { StoredRobots } from "@crawldeck/db/turns/begin";
import { addCounts, type Counts } from "@crawldeck/model/counters";
import type { LastFailure } from "@crawldeck/model/failure";
import type { FeedReading } from "@crawldeck/model/feed";

/** A visit to a further page or a view of a listing. `outward` are its links that lead out of that listing. */
export type Traced = Omit<TracedVisit, "isFruitful"> & { url: CanonicalUrl; outward: UrlKey[] };

/** All that a turn has learnt since its last commit. */
export interface Batch {
  visits: Visit[];
  outcomes: UrlOutcome[];
  postponements: Postponement[];
  discoveries: Discovery[];
  deferrals: Deferral[];
  handovers: Handover[];
  traced: Traced[];
  /** The keys of pages that may have been read wrongly. */
  refetches: string[];
  counts: Counts;
  robots: StoredRobots[];
  lastFailure?: LastFailure;
  /** `movesTo` names the domain whose products the feed has turned out to list. */
  feed?: { reading: FeedReading; movesTo?: string };
  /** Set when the breaker opened: URLs that first failed from then on get an attempt back. */
  refundSinceMs?: number;
}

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
    traced: [],
    refetches: [],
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
    traced = [],
    refetches = [],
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
  batch.traced.push(...traced);
  batch.refetches.push(...refetches);
  batch.robots.push(...robots);
  return Object.assign(batch, latest, { counts: addCounts(batch.counts, counts) });
}

export function combine(...parts: Results[]): Results {
  return parts.reduce(addToBatch, emptyBatch());
}
