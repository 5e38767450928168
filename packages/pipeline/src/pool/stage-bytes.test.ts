import { expect, test } from "vitest";
import { stageBytes } from "./stage-bytes";

const page = (text) => ({ name: "analysePage", input: { body: Buffer.from(text), url: "https://shop.example/" } });

test("pages that travel together keep their own bytes, and one that does not fit goes as it is", () => {
  const shared = new SharedArrayBuffer(16);
  const texts = ["lamp", "a page larger than the memory", "", "armchair", "rug"];
  const inputs = stageBytes(texts.map(page), shared).map(({ input }) => input);

  expect(inputs.map(({ body }) => body.toString())).toEqual(texts);
  expect(inputs.map(({ body }) => body.buffer === shared)).toEqual([true, false, true, true, false]);
  expect(inputs[0].url).toBe("https://shop.example/");
});

test("a record's parts are joined, apart from its dictionary", () => {
  const record = ["head ", "", "body"].map((text) => Buffer.from(text));
  const message = { name: "compress", input: { record, dictionary: Buffer.from("reference") } };
  const [{ input }] = stageBytes([message], new SharedArrayBuffer(32));

  expect([input.record.map(String), String(input.dictionary)]).toEqual([["head body"], "reference"]);
});
