import type { IncomingMessage, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import type { Reply } from "./reply";

/** Turns the reply into a 304 when the client already has it. */
export function revalidated(request: IncomingMessage, reply: Reply): Reply {
  const { etag } = reply.headers;
  const isKnown = etag !== undefined && request.headers["if-none-match"]?.includes(etag.replace("W/", ""));
  return isKnown ? { status: 304, headers: { etag }, body: new Uint8Array() } : reply;
}

export function sendReply(request: IncomingMessage, response: ServerResponse, { status, headers, body }: Reply): void {
  const acceptsGzip = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(request.headers["accept-encoding"] ?? "");
  const isGzipped = acceptsGzip && body.length > 0;
  response.statusCode = status;
  response.setHeaders(new Map(Object.entries({ ...headers, vary: "accept-encoding" })));
  if (isGzipped) response.setHeader("content-encoding", "gzip");
  // The lowest level, because the shops share their processor with the crawler that they serve.
  response.end(isGzipped ? gzipSync(body, { level: 1 }) : body);
}
