import { expect, test } from "vitest";
import { formatPath, parsePath, valuesAt } from "./json-path";

test("a formatted path parses back to its steps", () => {
  const steps = ["a", 0, 'b.c "d"', null, "7", "@graph"];
  expect(parsePath(formatPath(steps))).toEqual(steps);
});

test.each([
  ["$.list[-1].id", [2]],
  ["list.0.id", [1]],
  ["list[*].id", [1, 2]],
  ["text.inner", [3]],
  ["constructor.name", []],
])("%s leads to %j", (path, expected) => {
  expect(valuesAt({ list: [{ id: 1 }, { id: 2 }], text: '{"inner":3}' }, parsePath(path) ?? [])).toEqual(expected);
});
