import { expect, test } from "vitest";
import { isPassOver, passOf } from "./next-pass";

const open = { number: 1, totals: {}, startedAtMs: 0, isFromStart: true, isEnded: false };
const crawl = { pass: 1, openPass: { ...open, isEnded: true }, totals: {}, isRecrawled: true, hasRun: false };

test("after a pass has ended, a recrawl's next visit begins another", () => {
  expect(passOf(crawl, null, 9)).toBe(crawl.openPass);
  expect(passOf(crawl, 7, 9)).toEqual({ ...open, startedAtMs: 7, isFromStart: false });
  expect(passOf({ ...crawl, hasRun: true }, 7, 9)).toEqual(open);
  expect(passOf({ ...crawl, pass: 2 }, 7, 9)).toEqual({ ...open, number: 2, startedAtMs: 7 });
});

test("a pass from the start ends when nothing is left, and a recrawl's after a period", () => {
  const shop = { isIdle: true, isRecrawled: true, hasRun: false, periodMs: 10 };
  expect([true, false].map((isIdle) => isPassOver(open, { ...shop, isIdle }, 5))).toEqual([true, false]);
  expect([9, 10].map((nowMs) => isPassOver({ ...open, isFromStart: false }, shop, nowMs))).toEqual([false, true]);
});
