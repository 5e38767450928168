import fc from "fast-check";
import { expect, test } from "vitest";
import { retryDelayMs } from "./retry-delay";

test("a delay is Retry-After plus any part of a window that doubles up to five minutes", () => {
  const chance = fc.double({ min: 0, max: 1, noNaN: true });
  const property = fc.property(fc.nat(2000), fc.option(fc.nat(86_400_000)), chance, (attempt, retryAfterMs, draw) => {
    const jitter = retryDelayMs(attempt, retryAfterMs, () => draw) - (retryAfterMs ?? 0);
    expect(jitter).toBeGreaterThanOrEqual(0);
    expect(jitter).toBeLessThanOrEqual(300_000);
    expect(retryDelayMs(attempt + 1, retryAfterMs, () => draw) - (retryAfterMs ?? 0)).toBeGreaterThanOrEqual(jitter);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect([0, 1, 4, 8].map((attempt) => retryDelayMs(attempt, null, () => 1))).toEqual([2000, 4000, 32_000, 300_000]);
});

test("URLs held by one Retry-After come back spread out", () => {
  expect([0, 0.25, 0.9].map((draw) => retryDelayMs(0, 60_000, () => draw))).toEqual([60_000, 60_500, 61_800]);
});
