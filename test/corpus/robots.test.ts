import { decodeRobots, parseRobots } from "@crawldeck/core/robots/parse-robots";
import { describe, expect, test } from "vitest";
import { corpusRows, hasCorpus } from "../support/corpus";

function isMet(row) {
  const body = row.robotsBase64 ? Buffer.from(row.robotsBase64, "base64") : Buffer.from(row.robots);
  return parseRobots(decodeRobots(body), row.userAgent).allows(row.url) === row.allowed;
}

describe.skipIf(!hasCorpus)("robots.txt conformance cases", () => {
  test("every standard, undisputed row is met", () => {
    const rows = corpusRows("robots/cases.jsonl").filter((row) => row.kind === "standard" && !row.disputed);
    expect(rows).toHaveLength(369);
    expect(rows.filter((row) => !isMet(row))).toEqual([]);
  });
});
