import { expect, test } from "vitest";
import { retryAfterMs } from "./retry-after";

const NOW_MS = Date.UTC(2026, 2, 1);

test.each([
  ["0", 0],
  [" 120 ", 120_000],
  ["9".repeat(400), 86_400_000],
  ["Sun, 01 Mar 2026 00:00:30 GMT", 30_000],
  ["Sunday, 01-Mar-26 00:00:30 GMT", 30_000],
  ["Sun Mar  1 00:00:30 2026", 30_000],
  ...["", "-1", "1.5", "1e3", "2026-03-02", "Sunday, 06-Nov-94 08:49:37 GMT", "Fri, 31 Apr 2026 00:00:00 GMT"].map(
    (value) => [value, null],
  ),
])("case %#", (value, waitMs) => expect(retryAfterMs({ "retry-after": value }, NOW_MS)).toBe(waitMs));

test("a date is measured on the shop's clock", () => {
  const headers = { "retry-after": "Sat, 28 Feb 2026 23:00:10 GMT", date: "Sat, 28 Feb 2026 23:00:00 GMT" };
  expect(retryAfterMs(headers, NOW_MS)).toBe(10_000);
});
