/** How fast a domain is being asked, apart from its breaker. */
export interface Pacing {
  /** The part of the configured rate and concurrency in use, lowered by 429s and slow replies. */
  share: number;
  sharedAtMs: number;
  requestedAtMs: number;
  /** Of successful replies: the recent mean, and what is usual for the shop. */
  latency: { recentMs: number; usualMs: number } | null;
  /** Throttling events since the last success. */
  throttles: number;
  hold: { untilMs: number; reason: string } | null;
}
