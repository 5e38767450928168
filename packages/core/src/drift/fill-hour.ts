import { FIELDS, STRATEGIES } from "../model/product";
import { baselineOf } from "./baseline";
import { countedFields } from "./compare-visit";
import type { DriftState } from "./state";
import { NO_STRATEGY, type Visit } from "./visit";

/** One hour of a domain's product pages. Each list has an entry for each of FIELDS. */
export interface FillHour {
  atMs: number;
  pages: number[];
  filled: number[];
  /** For each field in turn, the pages won by each of STRATEGIES. */
  wins: number[];
  /** The baseline's counts as they stood in that hour. */
  baselinePages: number[];
  baselineFilled: number[];
}

export function newFillHour(atMs: number): FillHour {
  const zeros = (length: number = FIELDS.length) => new Array<number>(length).fill(0);
  const wins = zeros(FIELDS.length * STRATEGIES.length);
  return { atMs, pages: zeros(), filled: zeros(), wins, baselinePages: zeros(), baselineFilled: zeros() };
}

function add(counts: number[], index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}

export function countVisit(hour: FillHour, visit: Visit): void {
  const counted = countedFields(visit);
  for (let i = 0; i < FIELDS.length; i++) {
    add(hour.pages, i, (counted >> i) & 1);
    add(hour.filled, i, (visit.filled >> i) & 1);
    if (visit.strategies[i] !== NO_STRATEGY) add(hour.wins, i * STRATEGIES.length + Number(visit.strategies[i]), 1);
  }
}

export function noteBaseline(hour: FillHour, state: DriftState): void {
  for (const [i, series] of state.series.lost.entries()) {
    if (series) ({ pages: hour.baselinePages[i], filled: hour.baselineFilled[i] } = baselineOf(series));
  }
}
