import { isUtf8 } from "node:buffer";
import { decodeHtml } from "@crawldeck/extract/charset/decode-html";
import { describe, expect, test } from "vitest";
import { corpusRows, hasCorpus } from "../support/corpus";

describe.skipIf(!hasCorpus)("html5lib's encoding cases", () => {
  test("every page is read in its encoding, or as UTF-8 where none is declared and that is valid", () => {
    const rows = corpusRows("encoding/cases.jsonl").map((row) => ({ ...row, body: Buffer.from(row.base64, "base64") }));
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.map(({ id, body }) => `${id} ${decodeHtml(body, null).encoding}`)).toEqual(
      rows.map(
        ({ id, body, encoding, isFallback }) =>
          `${id} ${isFallback && isUtf8(body) ? "utf-8" : encoding.toLowerCase()}`,
      ),
    );
  });
});
