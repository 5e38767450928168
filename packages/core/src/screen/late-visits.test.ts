import { DAY_MS } from "@crawldeck/model/day";
import { expect, test } from "vitest";
import { doubtLate } from "./late-visits";
import { reportOf } from "./test-catalogue";

test.each([
  ["an excursion", "0:10 1:100* 2:100* 3:10", [1, 2]],
  ["a change that later visits have confirmed", "0:10 1:100* 2:100", []],
  ["an ordinary change", "0:10 1:14* 2:10", []],
  ["a jump just before the first known price", "0:100* 1:10", [0]],
  ["another price long ago", "0:100* 399:100* 400:10", []],
  ["a jump after the last believed price", "0:10 1:100*", [1]],
])("late visits (*), as day:price, with %s", (_, written, doubtedDays) => {
  const visits = written.split(" ").map((visit) => visit.split(/[:*]/));
  const history = visits.map(([day, price]) => reportOf(1, day * DAY_MS, { price }));
  const late = new Set(visits.flatMap(([day, , mark]) => (mark === undefined ? [] : day * DAY_MS)));
  expect(doubtLate(history, late).map(({ fromMs }) => fromMs / DAY_MS)).toEqual(doubtedDays);
});
