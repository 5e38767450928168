import fc from "fast-check";
import { expect, test } from "vitest";
import { compileWildcard } from "./wildcard";

test("it agrees with the equivalent regular expression", () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  const property = fc.property(text("a", "b", "*"), text("a", "b"), (pattern, input) => {
    expect(compileWildcard(pattern)(input)).toBe(new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(input));
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

test("a pattern that would make a regular expression backtrack for ever gets its answer", () => {
  expect(compileWildcard(`${"*a".repeat(100)}*b*`)("a".repeat(5000))).toBe(false);
});
