import type { Signal } from "@crawldeck/model/finding";
import { InputError } from "@crawldeck/model/input-error";
import { between } from "./counts";
import type { Incident } from "./incidents";
import type { Acceptance } from "./page-memory";
import type { Runs } from "./segment-runs";
import { type Series, sameSignal } from "./series";

/** Raise it, with a migration, when stored states would be misread. A new field or check needs neither. */
const STATE_VERSION = 2;

/** A burst of crawling, which a pause ends. */
export interface Pass {
  fromMs: number;
  /** Whether our own recrawl has had a part in it. */
  shuffled: boolean;
  /** The state's count of visits when it began. */
  visitsBefore?: number;
}

/**
 * All that the detector knows of one domain, apart from each page's memory. It is plain JSON of bounded
 * size, and follows from the visits in fetch order alone. For speed, it is changed in place.
 */
export interface DriftState {
  version: typeof STATE_VERSION;
  lastAtMs: number | null;
  pass: Pass | null;
  visits: number;
  /** One for each check of each field. */
  series: Series[];
  runs: Runs;
  incidents: Incident[];
  acceptances: Acceptance[];
}

export function newDriftState(): DriftState {
  return {
    version: STATE_VERSION,
    lastAtMs: null,
    pass: null,
    visits: 0,
    series: [],
    runs: {},
    incidents: [],
    acceptances: [],
  };
}

export function parseDriftState(json: string | null): DriftState {
  const state: DriftState = json === null ? newDriftState() : JSON.parse(json);
  if (state.version === STATE_VERSION) return state;
  throw new InputError(
    "Another release of Crawldeck wrote the drift detector's state. Run the same release everywhere.",
  );
}

/** In pages. A shop has no more than were ever seen, and one that is crawled daily no more than a day's visits. */
export function shopSize(state: DriftState, series: Series, count: "pages" | "filled" = "pages"): number {
  const everSeen = seriesFor(state, { check: "new-pages", field: series.field })?.total[count] ?? Infinity;
  const days = [...series.days, between(series.dayFrom, series.total)];
  return Math.min(everSeen, Math.max(...days.map(({ pages }) => pages)));
}

export const seriesFor = (state: DriftState, signal: Signal): Series | null =>
  state.series.find((series) => sameSignal(series, signal)) ?? null;
