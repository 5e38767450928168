export const BREAKER_STATES = ["closed", "open", "half-open", "ramping"] as const;
export type BreakerState = (typeof BREAKER_STATES)[number];

/** `recent` holds the latest replies, oldest first, true for a failure. `trips` counts openings since it last closed. */
export type Breaker =
  | { state: "closed"; recent: readonly boolean[] }
  | { state: "open"; trips: number; probeAtMs: number; reason: string }
  | { state: "half-open"; trips: number }
  | { state: "ramping"; trips: number; share: number; successes: number; sinceMs: number; recent: readonly boolean[] };

export interface BreakerTransition {
  atMs: number;
  from: BreakerState;
  to: BreakerState;
  reason: string;
}
