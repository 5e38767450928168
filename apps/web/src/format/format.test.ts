import { expect, test } from "vitest";
import { formatBytes, formatPercent, formatPrice, NO_DATA, shareOf } from "./number";
import { formatDateTime, formatDay, formatRelative, setTimeZone } from "./time";
import { formatPath } from "./url";

test("no data is not zero, and nearly all is not all", () => {
  const shown = [shareOf(0, 0), shareOf(0, 5), shareOf(1, 1e6), shareOf(9999, 10_000), shareOf(5, 5)].map(
    formatPercent,
  );
  expect(shown).toEqual([NO_DATA, "0%", "0.1%", "99.9%", "100%"]);
});

test("amounts keep every digit", () => {
  expect(formatPrice("12345678901234567.050", "KWD")).toBe("12,345,678,901,234,567.050 KWD");
  expect([0, 999, 1500, 2e9].map(formatBytes)).toEqual(["0 B", "999 B", "1.5 kB", "2 GB"]);
});

test("clock times follow the chosen zone, and days stay UTC", ({ onTestFinished }) => {
  onTestFinished(() => setTimeZone("UTC"));
  setTimeZone("America/Los_Angeles");
  expect(formatDateTime("2026-03-14T02:10:00Z")).toBe("13 Mar, 19:10");
  expect(formatDay("2026-03-14")).toBe("14 Mar");
  expect([-500, -300_000, 45_000].map((ms) => formatRelative(1e12 + ms, 1e12))).toEqual([
    "just now",
    "5 min ago",
    "in 45 s",
  ]);
});

test("a path is spelled out, except for what would hide or mislead", () => {
  expect(formatPath("https://shop.example/%D1%87%D0%B0%D0%B9%2F%20%E2%80%AE/%FF")).toBe("/чай%2F%20%E2%80%AE/%FF");
});
