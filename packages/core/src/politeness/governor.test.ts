import fc from "fast-check";
import { expect, test } from "vitest";
import { Governor } from "./governor";
import { FULL_PACE } from "./pacing";

const START = 1e12;
const FAILURE = { message: "Status 500", retryAfterMs: null, isOwnFault: false };
const governorWith = (limits) =>
  new Governor(
    { breaker: { state: "closed", recent: [] }, pacing: FULL_PACE, lastSuccessAtMs: null },
    { crawlDelaySeconds: null, ...limits },
    () => 0.5,
  );
const admitMany = (governor, count) => Array.from({ length: count }, (_, n) => governor.admit(START + n));

test("whatever a shop answers and in whatever order, it is never asked too fast, too much at once, or while held", () => {
  const step = fc.record({
    waitMs: fc.nat(3000),
    reply: fc.constantFrom("ok", "ok", "fail", "fail", "throttle", "none"),
    which: fc.nat(),
  });
  const limits = fc.record({ rate: fc.integer({ min: 1, max: 50 }), concurrency: fc.integer({ min: 1, max: 16 }) });
  let probes = 0;
  const property = fc.property(
    limits,
    fc.array(step, { minLength: 100, maxLength: 300 }),
    ({ rate, concurrency }, steps) => {
      const governor = governorWith({ rate, concurrency });
      const inFlight = [];
      let [now, sentAt, heldUntil] = [START, 0, 0];
      for (const { waitMs, reply, which } of steps) {
        now += waitMs;
        const before = governor.state.breaker;
        const ticket = governor.admit(now);
        if (ticket) {
          inFlight.push(ticket);
          expect(now - sentAt).toBeGreaterThanOrEqual(1000 / rate - 8);
          expect(now).toBeGreaterThanOrEqual(Math.max(heldUntil, before.probeAtMs ?? 0));
          expect(inFlight.length).toBeLessThanOrEqual(concurrency);
          expect(ticket.isProbe).toBe(before.state === "open" || before.state === "half-open");
          expect(inFlight.filter(({ isProbe }) => isProbe).length).toBeLessThanOrEqual(1);
          [sentAt, probes] = [now, probes + Number(ticket.isProbe)];
        }
        const [ended] = reply === "none" ? [] : inFlight.splice(which % (inFlight.length || 1), 1);
        if (!ended) continue;
        if (reply === "ok") governor.succeeded(ended, now - ended.sentAtMs, now);
        if (reply === "fail") governor.failed(ended, FAILURE, now);
        if (reply === "throttle") governor.throttled(ended, { retryAfterMs: 2000, isOwnFault: false }, now);
        if (reply === "throttle") heldUntil = now + 2000;
        governor.release(ended);
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 100 });
  expect(probes).toBeGreaterThan(20);
});

test("replies to requests from before a transition move nothing and cost their URLs nothing", () => {
  const governor = governorWith({ rate: 1000, concurrency: 16 });
  const [late, ...tickets] = admitMany(governor, 9);
  const blames = tickets.map((ticket) => governor.failed(ticket, FAILURE, START + 20));
  governor.succeeded(late, 30, START + 30);
  expect(blames).toEqual(["spent", "spent", "spent", "spent", "tripped", "excused", "excused", "excused"]);
  expect(governor.takeTransitions()).toMatchObject([{ from: "closed", to: "open" }]);
  expect(governor.state.breaker).toMatchObject({ state: "open", trips: 1 });
});

test("a URL that fails while the shop answers others does not count toward the breaker", () => {
  const governor = governorWith({ rate: 1000, concurrency: 16 });
  const [good, ...broken] = admitMany(governor, 11);
  expect(governor.hasAnsweredSince(START - 1)).toBe(false);
  governor.succeeded(good, 5, START + 20);
  expect([governor.hasAnsweredSince(START - 1), governor.hasAnsweredSince(START + 10)]).toEqual([true, false]);
  for (const ticket of broken)
    expect(governor.failed(ticket, { ...FAILURE, isOwnFault: true }, START + 30)).toBe("spent");
  expect(governor.state.breaker.state).toBe("closed");
});

test("a crawl delay is obeyed up to a day", () => {
  const waits = [30, 999_999_999].map((crawlDelaySeconds) => {
    const governor = governorWith({ rate: 2, concurrency: 4, crawlDelaySeconds });
    governor.admit(START);
    return governor.notBeforeMs() - START;
  });
  expect(waits).toEqual([30_000, 86_400_000]);
});

test("ten 429s at once halve the rate once", () => {
  const governor = governorWith({ rate: 1000, concurrency: 16 });
  for (const ticket of admitMany(governor, 10))
    governor.throttled(ticket, { retryAfterMs: null, isOwnFault: false }, START + 20);
  expect(governor.state.pacing).toMatchObject({ share: 0.5, throttles: 1 });
});

test("slow replies lower the rate, and it returns when they are quick again, but never above the setting", () => {
  const governor = governorWith({ rate: 2, concurrency: 4 });
  let now = START;
  const shareAfter = (count, latencyMs) => {
    for (let n = 0; n < count; n++) {
      now = Math.max(now, governor.notBeforeMs());
      const ticket = governor.admit(now);
      governor.succeeded(ticket, latencyMs, now);
      governor.release(ticket);
    }
    return governor.state.pacing.share;
  };
  expect(shareAfter(50, 100)).toBe(1);
  expect(shareAfter(15, 2000)).toBeLessThan(0.5);
  expect(shareAfter(100, 100)).toBe(1);
});
