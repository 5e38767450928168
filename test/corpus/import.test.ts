import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { corpusDir, corpusRows, hasCorpus } from "../support/corpus";
import { createInstallation } from "../support/installation";

describe.skipIf(!hasCorpus)("WARC files from other tools", () => {
  test("all import, with one capture for each response and revisit", async () => {
    const site = await createInstallation(onTestFinished, { embedded: true });
    const files = corpusRows("warc/expected.jsonl");
    const isPage = ({ type, "content-type": contentType }) =>
      type === "revisit" || (type === "response" && /html/.test(contentType));
    const pages = files.flatMap(({ records }) => records.filter(isPage));
    const report = await site.json("import", ...files.map(({ file }) => join(corpusDir, "warc", file)));
    expect(report).toMatchObject({ imported: pages.length, damaged: 0, unresolved: 0 });
  });
});
