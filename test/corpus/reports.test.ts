import { classifyResponse } from "@crawldeck/core/response/classify-response";
import { decodeRobots, parseRobots } from "@crawldeck/core/robots/parse-robots";
import { readSitemap } from "@crawldeck/core/sitemap/read-sitemap";
import { canonicalize } from "@crawldeck/core/url/canonicalize";
import { describe, expect, test } from "vitest";
import { corpusPages, hasCorpus, reportedCases } from "../support/corpus";

describe.skipIf(!hasCorpus)("faults reported against other crawlers", () => {
  test.each(reportedCases("canonical"))("$id", ({ input, expected }) => {
    expect(input.map((url) => canonicalize(url))).toEqual(expected.canonical);
  });

  test.each(reportedCases("sitemap"))("$id", async ({ body, url, expected }) => {
    const urls = [];
    for await (const entry of readSitemap(body, url)) urls.push(entry.url);
    expect(urls).toEqual(expected.urls);
  });

  test.each(reportedCases("robots"))("$id", ({ body, url, userAgent, expected }) => {
    expect(parseRobots(decodeRobots(body), userAgent).allows(url)).toBe(expected.allowed);
  });

  test.each(reportedCases("http"))("$id", ({ body, url, expected }) => {
    const [statusLine, ...lines] = body.toString().trim().toLowerCase().split(/\r?\n/);
    const headers = Object.fromEntries(lines.map((line) => line.split(": ")));
    const response = { url, status: Number(statusLine.split(" ")[1]), headers, body: new Uint8Array() };
    expect(classifyResponse(response, 0)).toEqual({ kind: "throttled", retryAfterMs: expected.retryAfterSeconds });
  });
});

describe.skipIf(!hasCorpus)("block pages", () => {
  const blocked = (pages) =>
    pages
      .filter((page) => classifyResponse({ ...page, status: 200, headers: {} }, 0).kind !== "page")
      .map(({ id }) => id);

  test("no real product page is taken for one", () => {
    const pages = [...corpusPages(), ...reportedCases("extract")];
    expect(pages.length).toBeGreaterThan(100);
    expect(blocked(pages)).toEqual([]);
  });

  test("nor are its scripts alone, as a shop that renders in the browser would serve them", () => {
    const shells = corpusPages().flatMap(({ id, url, body }) => {
      const scripts = body.toString().match(/<script\b.*?<\/script>/gis) ?? [];
      const defences = scripts.filter((script) => /captcha|challenge|datadome|incapsula|_px|awswaf/i.test(script));
      return defences.map((script) => ({ id, url, body: Buffer.from(`<div id="app"></div>${script}`) }));
    });
    expect(shells.length).toBeGreaterThan(20);
    expect(blocked(shells)).toEqual([]);
  });
});
