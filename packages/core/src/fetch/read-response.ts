import type { Dispatcher } from "undici";
import { toFailure } from "./fetch-failure";
import { readBody, tooLarge } from "./read-body";

export interface HttpResponse {
  status: number;
  /** Names in lower case. Without Set-Cookie, and without the headers that describe the body as it was sent. */
  headers: Record<string, string>;
  body: Uint8Array;
}

const DROPPED = new Set(["set-cookie", "set-cookie2", "content-encoding", "content-length", "transfer-encoding"]);
const SINGLE_VALUED = new Set(["location", "etag", "last-modified", "retry-after", "date", "content-type"]);

export async function readResponse(reply: Dispatcher.ResponseData, maxBytes: number): Promise<HttpResponse> {
  const status = reply.statusCode;
  const headers: Record<string, string> = {};
  for (const [name, value = ""] of Object.entries(reply.headers)) {
    const values = [value].flat();
    if (!DROPPED.has(name)) headers[name] = (SINGLE_VALUED.has(name) ? values.slice(-1) : values).join(", ");
  }
  try {
    if (Number(reply.headers["content-length"]) > maxBytes) throw tooLarge(maxBytes);
    const body = await readBody(reply.body, String(reply.headers["content-encoding"] ?? ""), maxBytes);
    return { status, headers, body };
  } catch (error) {
    reply.body.destroy();
    // A redirect or a refusal has said what matters in its head: a 429 with a broken body is still a 429.
    if (status >= 300) return { status, headers, body: new Uint8Array() };
    throw toFailure(error, "bad-response");
  }
}
