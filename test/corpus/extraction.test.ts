import { extractPage } from "@crawldeck/extract/extract-page";
import { BUILT_IN_KEYS } from "@crawldeck/model/fields";
import { beforeAll, describe, expect, test } from "vitest";
import { corpusPages, hasCorpus, reportedCases } from "../support/corpus";
import { f1, verdicts } from "./extraction-score";

const extracted = (page) => ({ ...page, product: extractPage(page).product });

describe.skipIf(!hasCorpus)("extraction from real pages, with no rules", () => {
  let pages;
  beforeAll(() => {
    pages = corpusPages().map(extracted);
  }, 120_000);

  test.each([
    ["zyte", "price", 0.92],
    ["zyte", "sku", 0.83],
    ["zyte", "availability", 0.96],
    ["zyte", "outOfStock", 0.75],
    ["recent", "price", 0.95],
    ["recent", "currency", 0.93],
    ["recent", "name", 0.93],
    ["recent", "availability", 0.93],
  ])("%s: %s reaches an F1 of %d", (set, field, least) => {
    expect(
      f1(
        pages.filter((page) => page.set === set),
        field,
      ),
    ).toBeGreaterThanOrEqual(least);
  });

  test("every fault that was reported against another tool is absent", () => {
    const reports = reportedCases("extract").map(extracted);
    const all = BUILT_IN_KEYS.flatMap((field) => verdicts(reports, field));
    expect(all.length).toBeGreaterThan(0);
    expect(all.filter(({ isRight, value, labels }) => !isRight && (value !== null || labels.length > 0))).toEqual([]);
  });
});
