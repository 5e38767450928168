import { canonicalize } from "@crawldeck/core/url/canonicalize";
import { skipReason } from "@crawldeck/core/url/skip-reason";
import { urlRulesSchema } from "@crawldeck/model/url-rules";
import { describe, expect, test } from "vitest";
import { corpusRows, hasCorpus } from "../support/corpus";

const PAGE = "https://shop.example/p";

describe.skipIf(!hasCorpus)("query parameters", () => {
  test.each(["strip", "site-only", "keep"])("those labelled %s", (action) => {
    const urls = corpusRows("params/params.jsonl")
      .filter((row) => row.action === action)
      .map((row) => `${PAGE}?${row.name}${row.match === "prefix" ? "x" : ""}=1`);
    expect(urls.length).toBeGreaterThan(30);
    expect(urls.map((url) => canonicalize(url))).toEqual(urls.map((url) => (action === "strip" ? PAGE : url)));
  });

  test("no real product's URL is skipped", () => {
    const rules = urlRulesSchema.parse({});
    const urls = corpusRows("pages/cases.jsonl").map((row) => canonicalize(row.url));
    expect(urls.filter((url) => skipReason(url, rules) !== null)).toEqual([]);
  });
});
