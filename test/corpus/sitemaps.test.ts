import { isSitemap } from "@crawldeck/core/sitemap/is-sitemap";
import { readSitemap } from "@crawldeck/core/sitemap/read-sitemap";
import { describe, expect, test } from "vitest";
import { corpusFile, corpusPages, corpusRows, hasCorpus } from "../support/corpus";

describe.skipIf(!hasCorpus)("sitemap conformance cases", () => {
  test.each(corpusRows("sitemaps/expected.jsonl"))("$file", async ({ file, type, count, urls }) => {
    const body = corpusFile(`sitemaps/${file}`);
    const entries = [];
    for await (const entry of readSitemap(body, "https://www.example.com/index.php?feed/rss")) entries.push(entry);

    expect(isSitemap(body)).toBe(true);
    expect(entries.map((entry) => entry.kind)).toEqual(Array(count).fill(type === "index" ? "sitemap" : "page"));
    if (urls) expect(entries.map((entry) => entry.url)).toEqual(urls);
  });

  test("no product page is taken for a sitemap", () => {
    expect(corpusPages().flatMap((page) => (isSitemap(page.body) ? page.id : []))).toEqual([]);
  });
});
