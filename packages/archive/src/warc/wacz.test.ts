import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { ZipFile } from "yazl";
import { readWarc } from "./read-warc";
import { warcMember } from "./write-warc";

const dir = mkdtempSync(join(tmpdir(), "wacz-"));
afterAll(() => rmSync(dir, { recursive: true }));

const page = (name, body = Buffer.from(`<p>${name} costs 19.00</p>`)) =>
  warcMember({ url: `https://shop.example/${name}`, fetchedAt: new Date(0), status: 200, headers: {}, body });
const warc = (...names) => Buffer.concat(names.map((name) => page(name)));

async function zipOf(files, options = { compress: false }) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, options);
  zip.end(options);
  return Buffer.concat(await zip.outputStream.toArray());
}

async function read(bytes) {
  const path = join(dir, "crawl.wacz");
  writeFileSync(path, bytes);
  const items = [];
  for await (const { capture, where, reason } of readWarc(path))
    items.push(capture ? capture.url.split("/").pop() : `${where}: ${reason}`);
  return items;
}

function damaged(bytes, at) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 1;
  return copy;
}

test.each([
  { compress: false },
  { compress: true },
  { compress: false, forceZip64Format: true },
  { compress: true, forceZip64Format: true },
])("every WARC file of a WACZ is read in the order of names, nested ones too: %j", async (options) => {
  const files = {
    "archive/2.WARC": gunzipSync(warc("c")),
    "archive/1.warc.gz": warc("a", "b"),
    "__MACOSX/archive/._1.warc.gz": "a resource fork",
    "pages/pages.jsonl": "{}",
    "datapackage.json": JSON.stringify({ resources: [{ path: "archive/1.warc.gz" }, { path: "pages/pages.jsonl" }] }),
    "more/тоже.wacz": await zipOf({ "archive/data.warc.gz": warc("d") }, options),
  };
  expect(await read(await zipOf(files, options))).toEqual(["a", "b", "c", "d"]);
});

test("damage is named by its member, and costs no other", async () => {
  const whole = await zipOf({
    "archive/1.warc.gz": warc("a", "b").subarray(0, -40),
    "archive/2.warc": gunzipSync(warc("c")),
    "archive/3.warc.gz": "<html>Access denied</html>",
    "archive/5.warc.gz": warc("e"),
    "datapackage.json": JSON.stringify({ resources: [{ path: "archive/4.warc.gz" }] }),
  });
  expect(await read(damaged(whole, whole.indexOf("19.00")))).toEqual([
    "a",
    expect.stringMatching(/^archive\/1.warc.gz, record 2.*ends in the middle/),
    "archive/2.warc: its checksum is wrong",
    expect.stringMatching(/^archive\/3.warc.gz: it is not a WARC file/),
    "archive/4.warc.gz: datapackage.json lists it, but it is not there",
    "e",
  ]);
});

test("a deflated member is read on after damage in a record too large to keep", async () => {
  const large = page("large", randomBytes(6_000_000));
  const member = Buffer.concat([warc("a"), damaged(large, large.length - 100), warc("b")]);
  const items = await read(await zipOf({ "data.warc.gz": member }, { compress: true }));
  expect([items[0], items[1], items.at(-1)]).toEqual(["a", expect.stringMatching(/large.*is damaged/), "b"]);
});

test("no changed byte of a WACZ loses or changes a page unnoticed", async () => {
  const whole = await zipOf({ "a.warc": gunzipSync(warc("a")), "b.warc.gz": warc("b") }, { compress: true });
  const directory = whole.indexOf("PK\x01\x02");
  for (let at = 0; at < directory; at += 5) {
    const items = await read(damaged(whole, at)).catch((error) => [`refused: ${error.message}`]);
    if (!items.some((item) => item.includes(": "))) expect(items).toEqual(["a", "b"]);
  }
});

test("a WACZ that is cut short, empty or nested without end is refused", async () => {
  const whole = await zipOf({ "archive/data.warc.gz": warc("a") });
  await expect(read(whole.subarray(0, -30))).rejects.toThrow(/crawl.wacz is a ZIP file that is cut short/);
  await expect(read(await zipOf({ "page.html": "<p>" }))).rejects.toThrow(/no WARC file in it/);
  await expect(read(await zipOf({}))).rejects.toThrow(/no WARC file in it/);
  let nested = whole;
  for (const name of ["c", "b", "a"]) nested = await zipOf({ [`${name}.wacz`]: nested });
  expect(await read(nested)).toEqual(["a.wacz, b.wacz, c.wacz: ZIP files are nested more than 3 deep"]);
});
