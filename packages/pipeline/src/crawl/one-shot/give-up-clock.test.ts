import { expect, test } from "vitest";
import { GiveUpClock } from "./give-up-clock";

const status = (state, more = {}) => ({ id: 1, state, lastSuccessAtMs: null, lastFailure: null, ...more });

test("the time that a domain waits for a turn is not held against it", () => {
  const [clock, start] = [new GiveUpClock(10), Date.now()];
  const after = (seconds, kind) => clock.reasonToGiveUp(status({ kind }), start + seconds * 1000);
  expect([
    after(0, "crawling"),
    after(6, "crawling"),
    after(500, "waiting-for-worker"),
    after(503, "crawling"),
  ]).toEqual([null, null, null, null]);
  expect(after(505, "crawling")).toBe("no success in 10 s; no request has been answered");
});

test("the cause is the shop's last failure, and a name that does not resolve needs no wait", () => {
  const [clock, start] = [new GiveUpClock(10), Date.now()];
  const failing = (cause, message) =>
    status({ kind: "crawling" }, { lastFailure: { cause, message, atMs: start, isOwnFault: false } });
  expect(clock.reasonToGiveUp(failing("server-error", "Status 503"), start)).toBeNull();
  expect(clock.reasonToGiveUp(failing("server-error", "Status 503"), start + 10_000)).toContain(
    "Status 503 (server-error)",
  );
  expect(clock.reasonToGiveUp(failing("dns", "ENOTFOUND"), start)).toBe("ENOTFOUND");
});
