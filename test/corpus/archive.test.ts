import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sha256Of } from "@crawldeck/archive/digest";
import { openArchive } from "@crawldeck/archive/open-archive";
import { describe, expect, onTestFinished, test } from "vitest";
import { corpusPages, hasCorpus } from "../support/corpus";

describe.skipIf(!hasCorpus)("the archive", () => {
  test("real pages come back byte for byte after reopening", async () => {
    const dir = mkdtempSync(join(tmpdir(), "archive-corpus-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const pages = corpusPages();
    const response = { fetchedAt: new Date(), status: 200, headers: { "content-type": "text/html" } };

    const writer = await openArchive(dir);
    const locations = await Promise.all(
      pages.map(({ url, body }) => writer.append("shop.example", { ...response, url, body })),
    );
    await writer.close();

    const reader = await openArchive(dir);
    expect(pages.length).toBeGreaterThan(100);
    for (const [n, { url, body }] of pages.entries()) {
      const capture = await reader.read(locations[n], sha256Of(body));
      expect([capture.url, body.equals(capture.body)]).toEqual([url, true]);
    }
  });
});
