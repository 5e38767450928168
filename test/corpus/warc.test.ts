import { join } from "node:path";
import { isWarcFile } from "@crawldeck/archive/warc/is-warc";
import { readWarc } from "@crawldeck/archive/warc/read-warc";
import { describe, expect, test } from "vitest";
import { corpusDir, corpusRows, hasCorpus } from "../support/corpus";

async function itemsOf(file) {
  const items = [];
  for await (const item of readWarc(join(corpusDir, "warc", file))) items.push(item);
  return items;
}

function expectedItem(record) {
  const url = record.uri?.replace(/^<|>$/g, "");
  if (record.type === "revisit") return { kind: "revisit", url, refersToUrl: url, refersToDate: expect.any(Date) };
  if (record.type !== "response") return { kind: "skipped", type: record.type };
  const headers = { "content-type": record["content-type"] };
  return { kind: "response", capture: { url, status: record.status, headers } };
}

describe.skipIf(!hasCorpus)("WARC files from other tools", () => {
  test.each(corpusRows("warc/expected.jsonl"))("$file yields every record", async ({ file, records }) => {
    expect(await isWarcFile(join(corpusDir, "warc", file))).toBe(true);
    expect(await itemsOf(file)).toMatchObject(records.map(expectedItem));
  });

  test.each(["webrecorder.warc.gz", "warcprox-chunked.warc"])("the encoded body in %s is decoded", async (file) => {
    const { capture } = (await itemsOf(file)).find((item) => item.kind === "response");
    expect(capture.body.toString().trim()).toMatch(/^<!doctype html>.*<\/html>$/is);
  });
});
