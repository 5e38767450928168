const BASE_MS = 2000;
const CAP_MS = 300_000;

export const MAX_ATTEMPTS = 5;

/** Full jitter, on top of Retry-After: the larger of the two would bring every held URL back at one moment. */
export function retryDelayMs(attempt: number, retryAfterMs: number | null, random: () => number): number {
  return Math.round((retryAfterMs ?? 0) + random() * Math.min(CAP_MS, BASE_MS * 2 ** attempt));
}
