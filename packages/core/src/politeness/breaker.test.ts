import fc from "fast-check";
import { expect, test } from "vitest";
import { afterFailure, afterSuccess } from "./breaker";

const CLOSED = { state: "closed", recent: [] };
const replay = (replies, from = CLOSED, stepMs = 1000) =>
  [...replies].reduce(
    (breaker, reply, n) =>
      reply === "x" ? afterFailure(breaker, "Status 500", n * stepMs, () => 0) : afterSuccess(breaker, n * stepMs),
    from,
  );

test("it opens on five failures in a row, or on half of ten or more", () => {
  expect(replay("....xxxx").state).toBe("closed");
  expect(replay("xxxxx")).toMatchObject({ state: "open", reason: "5 failures in a row, the last: Status 500" });
  expect(replay("x.x.x.x.x").state).toBe("closed");
  expect(replay(".x.x.x.x.x")).toMatchObject({ state: "open", reason: expect.stringContaining("5 of the last 10") });
});

test("no run of replies with at most one failure in three opens it", () => {
  const replies = fc.array(fc.constantFrom(".", "..x"), { maxLength: 200 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(replies, (run) => replay(run).state === "closed"),
    { seed: 2 },
  );
});

test("each failed probe doubles the wait, from 5 s to 15 min, with jitter only above that", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 2000 }),
    fc.double({ min: 0, max: 1, noNaN: true }),
    (trips, draw) => {
      const floorMs = Math.min(900_000, 5000 * 2 ** trips);
      const { probeAtMs } = afterFailure({ state: "half-open", trips }, "Status 500", 0, () => draw);
      return probeAtMs >= floorMs && probeAtMs <= 1.2 * floorMs;
    },
  );
  fc.assert(property, { seed: 3 });
});

test("a ramp needs ten successes and some seconds for each step, and only its end resets the wait", () => {
  const probing = { state: "half-open", trips: 3 };
  expect([1, 10, 11, 21, 31].map((count) => replay(".".repeat(count), probing).share)).toEqual([
    1 / 8,
    1 / 8,
    1 / 4,
    1 / 2,
    undefined,
  ]);
  expect(replay(".".repeat(100), probing, 1).share).toBe(1 / 8);
  expect(replay("...x...", probing).state).toBe("ramping");
  expect(replay(".xxxxx", probing).trips).toBe(4);
  expect(replay(`${".".repeat(31)}xxxxx`, probing).trips).toBe(1);
});
