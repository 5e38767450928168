import { STATUS_CODES } from "node:http";
import type { HttpCapture } from "../capture";
import { formatHead, parseHead } from "./head";

export type HttpResponse = Pick<HttpCapture, "status" | "headers" | "body">;

const DROPPED = new Set(["set-cookie", "set-cookie2", "transfer-encoding", "content-length"]);
/** The name under which web archives keep a header that no longer describes the body. */
const ORIGINAL_ENCODING = "x-archive-orig-content-encoding";

/** The headers that are true of a decoded body, without the visitor's cookies. */
export function storedHeaders({ headers, body }: HttpResponse): Record<string, string> {
  const kept = Object.entries(headers)
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => !DROPPED.has(name))
    .map(([name, value]) => [name === "content-encoding" ? ORIGINAL_ENCODING : name, value] as const);
  return { ...Object.fromEntries(kept), "content-length": String(body.length) };
}

export function formatResponseHead(response: HttpResponse): Buffer {
  const statusLine = `HTTP/1.1 ${response.status} ${STATUS_CODES[response.status] ?? "Unknown"}`;
  return formatHead(statusLine, storedHeaders(response));
}

/** Leaves the body as it is in the message. */
export function parseResponse(message: Buffer): HttpResponse {
  for (let rest = message; ; ) {
    const head = parseHead(rest);
    const status = Number(head?.firstLine.match(/^HTTP\/[\d.]+ +(\d{3})\b/i)?.[1]);
    if (!head || Number.isNaN(status)) throw new Error("it holds no HTTP response");
    rest = rest.subarray(head.length);
    const isInterim = status < 200 && rest.toString("latin1", 0, 5) === "HTTP/";
    if (!isInterim) return { status, headers: Object.fromEntries(head.fields), body: rest };
  }
}
