import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "./day";
import { expectationOf, NO_RHYTHM, withArrivals } from "./rhythm";

const hoursWhere = (days, holds) => Array.from({ length: 24 * days }, (_, hour) => hour).filter(holds);
const allowedHours = (rhythm) => expectationOf(rhythm, DAY_MS).allowedMs / HOUR_MS;

test.each([
  ["a first run", [0], 36],
  ["every hour, on its first day", hoursWhere(1, () => true), 36],
  ["every hour", hoursWhere(3, () => true), 1.5],
  ["every hour, but for one outage", hoursWhere(9, (hour) => hour < 50 || hour > 150), 1.5],
  ["in office hours", hoursWhere(3, (hour) => hour % 24 <= 8), 24],
  ["every day", hoursWhere(9, (hour) => hour % 24 === 0), 36],
  ["on weekdays", hoursWhere(18, (hour) => hour % 24 === 0 && hour % 168 < 120), 108],
  ["every week", [0, 168], 252],
])("%s: pages are overdue after as many hours as fit that", (_, hours, expected) => {
  const rhythm = hours.reduce((sofar, hour) => withArrivals(sofar, [hour * HOUR_MS], hour * HOUR_MS), NO_RHYTHM);
  expect(allowedHours(rhythm)).toBe(expected);
});

test("a sender that fetches all day and uploads once is expected once", () => {
  const upload = (sofar, day) =>
    withArrivals(
      sofar,
      hoursWhere(1, () => true).map((hour) => day * DAY_MS + hour * HOUR_MS),
      (day + 1) * DAY_MS,
    );
  expect(allowedHours([0, 1, 2, 3].reduce(upload, NO_RHYTHM))).toBe(36);
});

test("an old archive is not overdue on the day that it comes", () => {
  expect(expectationOf(withArrivals(NO_RHYTHM, [0], 100 * DAY_MS), DAY_MS).dueMs).toBe(101.5 * DAY_MS);
});
