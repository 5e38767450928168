import { parseAmount } from "@crawldeck/extract/values/amount";
import { describe, expect, test } from "vitest";
import { corpusRows, hasCorpus } from "../support/corpus";

describe.skipIf(!hasCorpus)("price-parser's strings", () => {
  test("at least 98% of the amounts are right", () => {
    const rows = corpusRows("prices/cases.jsonl");
    const wrong = rows.filter(({ text, amount, decimalSeparator }) => {
      const found = parseAmount(text ?? "", decimalSeparator);
      return found === null || amount === null ? found !== amount : Number(found) !== Number(amount);
    });
    expect(wrong.length / rows.length, JSON.stringify(wrong.map(({ text }) => text))).toBeLessThanOrEqual(0.02);
  });
});
