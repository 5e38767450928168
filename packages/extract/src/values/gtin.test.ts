import { expect, test } from "vitest";
import { parseGtin } from "./gtin";

test.each([
  ["036000291452", "036000291452"],
  ["9638 5074", "96385074"],
  ["0-306-40615-2", "9780306406157"],
  ["036000291453", null],
  ["0000000000000", null],
])("%s gives %s", (raw, gtin) => {
  expect(parseGtin(raw)).toBe(gtin);
});
