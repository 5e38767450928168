import { expect, test } from "vitest";
import { typedTimeSchema } from "./typed-time";

test.each([
  ["2026-03-14", "2026-03-14T00:00:00.000Z"],
  ["2026-03-14T09:30Z", "2026-03-14T09:30:00.000Z"],
  ["2026-03-14T09:30:00.123Z\n", "2026-03-14T09:30:00.123Z"],
  ["2026-03-14 09:30:00.123987+00", "2026-03-14T09:30:00.123Z"],
  ["2026-03-14T09:30:00,500000000+05:30", "2026-03-14T04:00:00.500Z"],
  ["2026-03-14 09:30:00 -0800", "2026-03-14T17:30:00.000Z"],
  ["2026-03-14 09:30:00 UTC", "2026-03-14T09:30:00.000Z"],
])("%j is %s", (typed, time) => expect(typedTimeSchema.parse(typed).toISOString()).toBe(time));

test.each([
  ["", /must be a day/],
  ["yesterday", /must be a day/],
  ["03/04/2026", /must be a day/],
  ["1773480600", /must be a day/],
  ["2026-03-14T09:30:00", /needs a time zone/],
  ["2026-03-14T09:30:00 01:00", /%2B/],
  ["2026-02-30", /not a real day/],
  ["2026-03-14T25:00:00Z", /not a real day/],
  ["2026-03-14T09:00:00+99", /not a real day/],
  ["0000-01-01", /from 1900/],
])("%j is refused", (typed, cause) => expect(typedTimeSchema.safeParse(typed).error?.issues[0].message).toMatch(cause));
