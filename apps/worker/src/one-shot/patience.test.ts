import { expect, test } from "vitest";
import { Patience } from "./patience";

const status = (state, more = {}) => ({ id: 1, state, lastSuccessAtMs: null, lastFailure: null, ...more });

test("the time that a domain waits for a turn is not held against it", () => {
  const [patience, start] = [new Patience(10), Date.now()];
  const after = (seconds, kind) => patience.reasonToGiveUp(status({ kind }), start + seconds * 1000);
  expect([
    after(0, "crawling"),
    after(6, "crawling"),
    after(500, "waiting-for-worker"),
    after(503, "crawling"),
  ]).toEqual([null, null, null, null]);
  expect(after(505, "crawling")).toBe("no success in 10 s; no request has been answered");
});

test("the cause is the shop's last failure, and a name that does not resolve needs no wait", () => {
  const [patience, start] = [new Patience(10), Date.now()];
  const failing = (cause, message) =>
    status({ kind: "crawling" }, { lastFailure: { cause, message, atMs: start, isOwnFault: false } });
  expect(patience.reasonToGiveUp(failing("server-error", "Status 503"), start)).toBeNull();
  expect(patience.reasonToGiveUp(failing("server-error", "Status 503"), start + 10_000)).toContain(
    "Status 503 (server-error)",
  );
  expect(patience.reasonToGiveUp(failing("dns", "ENOTFOUND"), start)).toBe("ENOTFOUND");
});
