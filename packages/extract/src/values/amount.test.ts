import { expect, test } from "vitest";
import { asPrice, parseAmount, shifted } from "./amount";

test.each([
  ["1 234,56 ₽", "1234.56"],
  ["1.234", "1234"],
  ["0,125", "0.125"],
  ["1,234.567", "1234.567"],
  ["Rs.450", "450"],
  ["-20% 8,50", "8.5"],
  ["9007199254740993.01", "9007199254740993.01"],
  ["ask us", null],
])("%s is %s", (text, amount) => {
  expect(parseAmount(text)).toBe(amount);
});

test("prices have one spelling, free of a shop's float noise", () => {
  expect(["90", "1349.5", "0.125", "19.989999771", "9.99999"].map(asPrice)).toEqual([
    "90.00",
    "1349.50",
    "0.125",
    "19.99",
    "10.00",
  ]);
});

test("cents become units exactly", () => {
  expect([shifted("1290", 2), shifted("5", 2), shifted("1290.5", 2), shifted("12", 0)]).toEqual([
    "12.9",
    "0.05",
    "12.905",
    "12",
  ]);
});
