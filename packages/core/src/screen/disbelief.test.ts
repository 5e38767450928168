import { expect, test } from "vitest";
import { isBelieved, periodsUntilVisit, withoutMoments } from "./disbelief";
import { rowOf } from "./test-catalogue";

const row = rowOf();

test("a span is disbelieved with both its ends, but for the moments that the operator vouches for", () => {
  const spans = withoutMoments([{ key: row.key, fromMs: 2, toMs: 5 }], [2, 4]);
  expect([1, 2, 3, 4, 5, 6].filter((atMs) => isBelieved(atMs, row, spans))).toEqual([1, 2, 4, 6]);
});

test("a gone product is looked for after 1, 2, 4 and then every 7 periods", () => {
  const gone = { ...row, goneAtMs: 0 };
  expect([0, 10, 30, 70, 140].map((nowMs) => periodsUntilVisit(gone, nowMs, 10))).toEqual([1, 2, 4, 7, 7]);
  expect(periodsUntilVisit(row, 140, 10)).toBe(1);
});
