import { gzipSync } from "node:zlib";
import type { HttpCapture } from "../capture";
import { responseRecord, warcRecord } from "./response-record";

/** The first gzip member of a `.warc.gz` file. */
export function warcinfoMember(createdAt: Date = new Date()): Buffer {
  const fields = {
    "WARC-Type": "warcinfo",
    "WARC-Date": createdAt.toISOString(),
    "Content-Type": "application/warc-fields",
  };
  const block = Buffer.from("software: Crawldeck\r\nformat: WARC File Format 1.1\r\n");
  return gzipSync(Buffer.concat(warcRecord(fields, [block])));
}

/** One response record in a gzip member of its own, so that other tools can seek to it. */
export function warcMember(capture: HttpCapture): Buffer {
  return gzipSync(Buffer.concat(responseRecord(capture)));
}
