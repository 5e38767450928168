import { expect, test } from "vitest";
import { planDelivery } from "./plan-delivery";

const failed = { kind: "failed", error: "HTTP 503", retryAfterMs: null };

test("retries are jittered over a window that doubles up to a quarter of an hour", () => {
  const window = (attempts) =>
    [0, 1].map((chance) => planDelivery(failed, { type: "webhook", attempts, ageMs: 0 }, () => chance).retryInMs);
  expect([window(1), window(2), window(40)]).toEqual([
    [1000, 2000],
    [2000, 4000],
    [450_000, 900_000],
  ]);
});

test("a channel keeps to its service's pace, and to any longer pause that it asks for", () => {
  const pauseAfter = (outcome, type) => planDelivery(outcome, { type, attempts: 1, ageMs: 0 }, () => 0).channelPauseMs;
  expect(pauseAfter({ kind: "sent" }, "slack")).toBe(1000);
  expect(pauseAfter({ kind: "sent" }, "telegram")).toBe(3000);
  expect(pauseAfter({ ...failed, retryAfterMs: 30_000 }, "telegram")).toBe(30_000);
});
