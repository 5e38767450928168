import fc from "fast-check";
import { expect, test } from "vitest";
import { timeGrid } from "./time-grid";

const NOW = Date.UTC(2026, 2, 14, 9, 30, 7);
const HOUR = 3_600_000;

test("any range is covered by about a hundred whole steps of a roll-up that is still kept", () => {
  const instant = fc.integer({ min: 0, max: NOW });
  const age = fc.oneof(fc.integer({ min: 1, max: 5 * HOUR }), instant);
  fc.assert(
    fc.property(age, age, (a, b) => {
      const range = { fromMs: NOW - Math.max(a, b), toMs: NOW - Math.min(a, b) + 1 };
      const grid = timeGrid(range, NOW, null);
      expect(grid.fromMs).toBeLessThanOrEqual(range.fromMs);
      expect(grid.toMs).toBeGreaterThanOrEqual(range.toMs);
      expect((grid.toMs - grid.fromMs) / grid.stepMs).toBeLessThanOrEqual(102);
      expect(grid.stepMs % (grid.sourceSeconds * 1000)).toBe(0);
      if (range.fromMs < NOW - 3 * HOUR) expect(grid.sourceSeconds).toBe(600);
    }),
    { seed: 7 },
  );
});

test("a day of a ten-minute-old installation shows those minutes", () => {
  const grid = timeGrid({ lastMs: 24 * HOUR }, NOW, NOW - 607_000);
  expect(grid).toMatchObject({ fromMs: NOW - 607_000, stepMs: 10_000 });
});
