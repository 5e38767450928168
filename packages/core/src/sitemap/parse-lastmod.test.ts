import { expect, test } from "vitest";
import { parseLastmod } from "./parse-lastmod";

test.each([
  "2026-03",
  "2026-03-01",
  "2026-03-01 00:00:00",
  "2026-03-01T03:00+03:00",
  "2026-03-01T01:00:00.000000+0100",
  "Sun, 01 Mar 2026 01:00:00 +0100",
  "1 Mar 26 00:00:00",
])("%s", (text) => expect(parseLastmod(text)).toBe(Date.UTC(2026, 2)));

test.each(["", "1", "0000-00-00", "1970-01-01T03:00:00Z", "2026-13-01", "01.03.2026"])("%j is no date", (text) => {
  expect(parseLastmod(text)).toBeNull();
});
