import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { InputError } from "@crawldeck/model/input-error";
import { afterAll, expect, test } from "vitest";
import { WARCParser } from "warcio";
import { isWarcFile } from "./is-warc";
import { readWarc } from "./read-warc";
import { warcinfoMember, warcMember } from "./write-warc";

const dir = mkdtempSync(join(tmpdir(), "warc-"));
afterAll(() => rmSync(dir, { recursive: true }));

const HTML = "<html><h1>Halden desk lamp</h1></html>";
const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const chunked = (body) =>
  bytesOf(
    "3;a=b\r\n",
    body.subarray(0, 3),
    `\r\n${(body.length - 3).toString(16)}\r\n`,
    body.subarray(3),
    "\r\n0\r\n\r\n",
  );

function record(body, { http = "", warc = "", url = "http://shop.example/a" } = {}) {
  const block = bytesOf(`HTTP/1.1 200 OK\r\n${http}\r\n`, body);
  const head = `WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: ${url}\r\nWARC-Date: 2026-03-14T09:30:00Z\r\n`;
  return bytesOf(`${head}${warc}Content-Length: ${block.length}\r\n\r\n`, block, "\r\n\r\n");
}

function save(...parts) {
  const path = join(dir, "input");
  writeFileSync(path, bytesOf(...parts));
  return path;
}

async function read(...parts) {
  const items = [];
  for await (const item of readWarc(save(...parts))) items.push(item);
  return items;
}
const kinds = async (...parts) => (await read(...parts)).map((item) => item.kind);

test.each([
  ["Content-Encoding: gzip", gzipSync(HTML)],
  ["Content-Encoding: deflate", deflateSync(HTML)],
  ["Content-Encoding: deflate", deflateRawSync(HTML)],
  ["Content-Encoding: br", brotliCompressSync(HTML)],
  ["Content-Encoding: gzip, br", brotliCompressSync(gzipSync(HTML))],
  ["Transfer-Encoding: chunked", chunked(Buffer.from(HTML))],
  ["Transfer-Encoding: Chunked\r\nContent-Encoding: GZIP", chunked(gzipSync(HTML))],
])("%j is decoded, and is ignored when the body was stored decoded", async (header, body) => {
  const items = await read(record(body, { http: `${header}\r\n` }), record(HTML, { http: `${header}\r\n` }));

  expect(items.map(({ capture }) => capture.body.toString())).toEqual([HTML, HTML]);
  expect(items[0].capture.headers["content-encoding"]).toBeUndefined();
});

const records = [200, 150_000, 200].map((size) => record(randomBytes(size)));
const members = records.map((bytes) => gzipSync(bytes));

test.each([
  ["plain", bytesOf(...records)],
  ["gzipped by record", bytesOf(...members)],
  ["gzipped whole", gzipSync(bytesOf(...records))],
])("a %s file is read, and when cut yields what is whole and reports the rest", async (_, file) => {
  expect(await isWarcFile(save(file))).toBe(true);
  expect(await kinds(file, Buffer.alloc(20))).toEqual(["response", "response", "response"]);
  expect(await kinds(file.subarray(0, -30))).toEqual(["response", "response", "damaged"]);
  expect(await read(file.subarray(0, 100_000))).toMatchObject([
    { kind: "response" },
    { kind: "damaged", where: "record 2 (http://shop.example/a)", reason: "the file ends in the middle of a record" },
  ]);
});

test("a cut at any byte of the last record is reported once", async () => {
  for (const [first, last] of [
    [records[0], record(HTML).subarray(0, -4)],
    [members[0], gzipSync(record(HTML))],
  ]) {
    for (let cut = 1; cut < last.length; cut += 3) {
      const found = await kinds(first, last.subarray(0, cut));
      expect([found[0], found.indexOf("damaged")]).toEqual(["response", found.length - 1]);
    }
  }
});

test.each([1, 12, 70_000, members[1].length - 6])(
  "damage at byte %i of a gzip member costs that record",
  async (at) => {
    const damaged = Buffer.from(members[1]);
    damaged[at] ^= 0xff;
    expect(await kinds(members[0], damaged, members[2])).toEqual(["response", "damaged", "response"]);
  },
);

test.each([
  [/no WARC header/, "stray text\r\n"],
  [/does not end where/, record(HTML).toString().replace("<h1>", "<h1 class=longer>")],
  [/no valid WARC-Date/, record(HTML).toString().replace("2026-03", "2026-13")],
  [/only a part/, record(HTML, { warc: "WARC-Truncated: length\r\n" })],
  [/gzip body is damaged/, record(gzipSync(HTML).subarray(0, 20), { http: "Content-Encoding: gzip\r\n" })],
  [
    /128 MiB/,
    record(bytesOf(...Array(129).fill(gzipSync(Buffer.alloc(2 ** 20)))), { http: "Content-Encoding: gzip\r\n" }),
  ],
])("a bad record is reported as %s, and the next is read", async (reason, bad) => {
  expect(await read(records[0], bad, records[2])).toMatchObject([
    { kind: "response" },
    { kind: "damaged", reason: expect.stringMatching(reason) },
    { kind: "response" },
  ]);
});

test("a DNS look-up is skipped", async () => {
  expect(await read(record("", { url: "dns:shop.example" }))).toEqual([{ kind: "skipped", type: "response" }]);
});

test("a missing file, a folder and other content are refused by name", async () => {
  for (const content of ["", HTML, gzipSync(HTML)]) {
    expect(await isWarcFile(save(content))).toBe(false);
    await expect(read(content)).rejects.toThrow(/input is not a WARC file/);
  }
  await expect(readWarc(join(dir, "absent")).next()).rejects.toThrow(/absent: no such file/);
  await expect(readWarc(dir).next()).rejects.toThrow(InputError);
});

test("an export is read back by warcio and by our own reader", async () => {
  const capture = {
    url: "https://shop.example/p/lamp",
    fetchedAt: new Date("2026-03-14T09:30:00.123Z"),
    status: 404,
    headers: { "content-type": "text/html", "content-length": "5000" },
    body: randomBytes(5000),
  };
  const file = bytesOf(
    warcinfoMember(),
    warcMember({ ...capture, headers: { ...capture.headers, "set-cookie": "a" } }),
  );

  const seen = [];
  for await (const found of new WARCParser([file])) {
    const body = Buffer.from(await found.readFully(true));
    seen.push([found.warcType, found.warcTargetURI, found.httpHeaders?.statusCode, body.equals(capture.body)]);
  }
  expect(seen).toEqual([
    ["warcinfo", null, undefined, false],
    ["response", capture.url, 404, true],
  ]);
  expect(await read(file)).toEqual([
    { kind: "skipped", type: "warcinfo" },
    { kind: "response", capture },
  ]);
});
