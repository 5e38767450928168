import { DAY_MS } from "@crawldeck/model/day";
import type { Outputs } from "@/api/trpc";

export type PriceRun = Outputs["prices"]["history"][number];

export interface PricePoint {
  atMs: number;
  price: number | null;
  regularPrice: number | null;
  /** Null where nothing was fetched. */
  run: PriceRun | null;
}

/** Nobody knows the price during a longer pause between visits. */
const LONGEST_PAUSE_MS = 7 * DAY_MS;

/** The ends of each run. The line breaks where there was no price, no visit, or another currency than the chart's. */
export function pricePoints(runs: readonly PriceRun[], currency: string | null): PricePoint[] {
  return runs.flatMap((run, at) => {
    const isDrawn = run.currency === null || run.currency === currency;
    const amountOf = (amount: string | null) => (amount !== null && isDrawn ? Number(amount) : null);
    const values = { price: amountOf(run.price), regularPrice: amountOf(run.regularPrice), run };
    const ends = [...new Set([run.fromMs, run.toMs])].map((atMs): PricePoint => ({ atMs, ...values }));
    const pauseMs = (runs[at + 1]?.fromMs ?? run.toMs) - run.toMs;
    const pause = { atMs: run.toMs + pauseMs / 2, price: null, regularPrice: null, run: null };
    return pauseMs > LONGEST_PAUSE_MS ? [...ends, pause] : ends;
  });
}
