// A capture's parts follow its response. Each is an ordinary record that other tools can read, and a field marks it as a part.

import { MAX_PARTS, type Part } from "@crawldeck/model/capture";
import type { HttpCapture } from "../capture";
import { formatHead, type Head, parseHead } from "./head";
import { parseResponse } from "./http-response";
import { type RecordParts, responseRecord, visitOf, warcRecord } from "./response-record";

/** On a page's response: how many parts follow. */
export const COUNT_FIELD = "Crawldeck-Parts";
/** On each record of a part: "rendered", "supplied", "data", or "data" and the name of the rule's request. */
const PART_FIELD = "Crawldeck-Part";

export function partRecords(part: Part, { fetchedAt }: HttpCapture): RecordParts[] {
  const { kind, name, method, url, requestBody, status, contentType, body } = part;
  const mark = { [PART_FIELD]: name ? `${kind} ${name}` : kind };
  const fields = { "WARC-Target-URI": url, "WARC-Date": fetchedAt.toISOString(), ...mark };
  if (kind !== "data")
    return [warcRecord({ "WARC-Type": "conversion", ...fields, "Content-Type": contentType ?? "text/html" }, [body])];

  const { host, pathname, search } = new URL(url);
  const sent = Buffer.from(requestBody ?? "");
  const head = formatHead(`${method} ${pathname}${search} HTTP/1.1`, {
    Host: host,
    ...(requestBody !== null && { "Content-Length": String(sent.length) }),
  });
  const headers: Record<string, string> = contentType === null ? {} : { "content-type": contentType };
  return [
    warcRecord({ "WARC-Type": "request", ...fields, "Content-Type": "application/http; msgtype=request" }, [
      head,
      sent,
    ]),
    responseRecord({ url, fetchedAt, status, headers, body }, undefined, mark),
  ];
}

export const isPartRecord = (head: Head) => head.fields.has(PART_FIELD.toLowerCase());

/** Gathers the records that follow a page's response, until the page has all its parts. */
export class PartCollector {
  private readonly parts: Part[] = [];
  private request: Pick<Part, "method" | "requestBody"> | null = null;

  private constructor(
    readonly page: HttpCapture,
    private readonly count: number,
  ) {}

  /** Null for a response that has no parts. */
  static after(head: Head, page: HttpCapture): PartCollector | null {
    const count = Number(head.fields.get(COUNT_FIELD.toLowerCase()) ?? 0);
    if (!Number.isInteger(count) || count < 0 || count > MAX_PARTS) throw new Error(`its ${COUNT_FIELD} is not valid`);
    return count === 0 ? null : new PartCollector(page, count);
  }

  /** Returns the parts once this record has completed them. */
  take(head: Head, block: Buffer): Part[] | null {
    const { url, fetchedAt } = visitOf(head);
    if (+fetchedAt !== +this.page.fetchedAt || !URL.canParse(url))
      throw new Error("it is no part of the page before it");
    const [kind, name] = head.fields.get(PART_FIELD.toLowerCase())?.split(" ") ?? [];
    if (kind === "rendered" || kind === "supplied") {
      const contentType = head.fields.get("content-type") ?? null;
      this.parts.push({ kind, method: "GET", url, requestBody: null, status: 200, contentType, body: block });
    } else if (head.fields.get("warc-type") === "request") {
      const sent = parseHead(block);
      if (!sent) throw new Error("it holds no HTTP request");
      const requestBody = sent.fields.has("content-length") ? block.toString("utf8", sent.length) : null;
      this.request = { method: sent.firstLine.startsWith("POST ") ? "POST" : "GET", requestBody };
    } else {
      if (!this.request) throw new Error("its request is missing");
      const { status, headers, body } = parseResponse(block);
      const contentType = headers["content-type"] ?? null;
      this.parts.push({ kind: "data", ...(name && { name }), ...this.request, url, status, contentType, body });
      this.request = null;
    }
    return this.parts.length === this.count ? this.parts : null;
  }
}
