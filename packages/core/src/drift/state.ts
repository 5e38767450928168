import type { Check, Signal } from "../model/finding";
import { FIELDS, type Field } from "../model/product";
import { noVotes, UNIQUE_FIELDS, type Votes } from "./compare-visit";
import type { Incident } from "./incidents";
import type { Acceptance } from "./page-memory";
import type { Runs } from "./segment-runs";
import { newSeries, type Series } from "./series";

/** A burst of crawling, which a pause ends. */
export interface Pass {
  fromMs: number;
  /** Whether our own recrawl has had a part in it. */
  shuffled: boolean;
}

/**
 * All that the detector knows of one domain, apart from each page's memory. It is plain JSON of bounded
 * size, and follows from the visits in fetch order alone. For speed, it is changed in place.
 */
export interface DriftState {
  lastAtMs: number | null;
  pass: Pass | null;
  visits: number;
  /** For each check, by the field's index; null where the check does not apply. */
  series: Record<Check, (Series | null)[]>;
  runs: Runs;
  votes: Votes;
  incidents: Incident[];
  acceptances: Acceptance[];
}

export function newDriftState(): DriftState {
  const seriesOf = (check: Check, fields: readonly Field[] = FIELDS) =>
    FIELDS.map((field) => (fields.includes(field) ? newSeries({ check, field }) : null));
  return {
    lastAtMs: null,
    pass: null,
    visits: 0,
    series: {
      lost: seriesOf("lost"),
      constant: seriesOf("constant", UNIQUE_FIELDS),
      currency: seriesOf("currency", ["currency"]),
      scale: seriesOf("scale", ["price"]),
      "new-pages": seriesOf("new-pages"),
      strategy: seriesOf("strategy"),
    },
    runs: {},
    votes: noVotes(),
    incidents: [],
    acceptances: [],
  };
}

export const allSeries = (state: DriftState): Series[] =>
  Object.values(state.series).flatMap((list) => list.filter((series) => series !== null));

export const seriesFor = (state: DriftState, { check, field }: Signal): Series | null =>
  state.series[check][FIELDS.indexOf(field)] ?? null;
