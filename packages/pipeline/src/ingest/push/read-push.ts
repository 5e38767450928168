// Turns a request's JSON into responses. It runs in the pool, since a batch would hold up the event loop.
import { BYTES_PER_MB, MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import { parseHttpUrl } from "@crawldeck/core/url/parse-http-url";
import { fieldsOfItem } from "@crawldeck/extract/supplied/item-keys";
import { customName, isCustom } from "@crawldeck/model/fields";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { parseInput } from "@crawldeck/model/parse-input";
import { MOST_PUSHED_CAPTURES, pushedCaptureSchema } from "@crawldeck/model/supply";
import * as z from "zod";
import { type Classified, classify, FIRST_WEB_PAGE_MS } from "../import/classify";

/** A capture from the future would stay its product's current one, so only a clock's usual error is allowed. */
const CLOCK_ERROR_MINUTES = 10;
const MOST_PRODUCT_BYTES = BYTES_PER_MB;
/** A parsed value takes many times the memory of its text. */
const MOST_JSON_VALUES = 2_000_000;

const envelopeSchema = z.strictObject(
  {
    captures: z
      .array(z.unknown(), "must be a list of captures")
      .max(MOST_PUSHED_CAPTURES, `takes at most ${MOST_PUSHED_CAPTURES} captures in a request`),
  },
  { error: ({ code }) => (code === "invalid_type" ? 'Send an object such as {"captures": [...]}.' : undefined) },
);
const timeSchema = z.iso.datetime({ offset: true, local: true });

export interface Place {
  index: number;
  url: string | null;
}

export interface SuppliedItem {
  json: string;
  customFields: string[];
  /** Keys that cannot name a field. */
  unnamed: string[];
}

export interface Pushed extends Place {
  domain: string;
  response: Classified;
  item: SuppliedItem | null;
}

export interface ReadPush {
  pushed: Pushed[];
  skipped: (Place & { reason: string })[];
  rejected: (Place & { error: string })[];
}

/** Throws an InputError when the request as a whole is unreadable. */
export function readPush({ chunks, nowMs }: { chunks: Uint8Array[]; nowMs: number }): ReadPush {
  const read: ReadPush = { pushed: [], skipped: [], rejected: [] };
  for (const [index, given] of parseInput(envelopeSchema, parseJson(chunks)).captures.entries()) {
    const named = z.object({ url: z.string() }).safeParse(given).data;
    const place = { index, url: named?.url.slice(0, 2048) ?? null };
    try {
      const { response, ...rest } = readCapture(given, nowMs);
      if (response) read.pushed.push({ ...place, response, ...rest });
      else read.skipped.push({ ...place, reason: "It is not an HTML page, and came with no product" });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      read.rejected.push({ ...place, error: error.message });
    }
  }
  return read;
}

function parseJson(chunks: Uint8Array[]): unknown {
  const [first = new Uint8Array(), ...more] = chunks;
  const bytes = more.length === 0 ? first : Buffer.concat(chunks);
  if (bytes.length > 4 * MOST_JSON_VALUES && countValues(bytes) > MOST_JSON_VALUES)
    throw new InputError("The request holds over two million JSON values. Send smaller batches.");
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new InputError(`The body is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

function countValues(bytes: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) count++;
    else if (byte === QUOTE)
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
  }
  return count;
}

function readCapture(given: unknown, nowMs: number) {
  const sent = parseInput(pushedCaptureSchema, given);
  const { status, location, product } = sent;
  const url = parseHttpUrl(sent.url);
  if (!url) throw new InputError("url: it is not a usable http or https address");
  const fetchedAt = timeOf(sent.fetchedAt, nowMs);
  const { body, contentType } = contentOf(sent);
  if (body.length > MAX_PAGE_BYTES) throw new InputError("body: the page is larger than 16 MB");
  if (status === 304 && body.length === 0)
    throw new InputError("status: a 304 holds no page, so send the page that your cache kept");
  const headers: Record<string, string> = {
    ...(contentType && { "content-type": contentType.replace(/[^ -~]/g, "") }),
    ...(location && { location: parseHttpUrl(location, url.href)?.href ?? "" }),
  };
  const response = classify({ url: url.href, fetchedAt, status, headers, body }, Boolean(product));
  return { domain: url.host, response, item: product && response?.kind === "page" ? itemOf(product) : null };
}

function timeOf(text: string, nowMs: number): Date {
  // As Python prints a time, and as strftime writes an offset.
  const iso = text
    .trim()
    .replace(" ", "T")
    .replace(/(:\d\d(?:\.\d+)?[+-]\d\d)(\d\d)$/, "$1:$2");
  if (!timeSchema.safeParse(iso).success)
    throw new InputError("fetchedAt: it is not an ISO 8601 time, such as 2026-03-14T09:30:00Z");
  if (!/(Z|[+-]\d\d:\d\d)$/.test(iso))
    throw new InputError("fetchedAt: it names no time zone. End it with Z for UTC, or with an offset such as +02:00");
  const at = new Date(iso);
  if (+at > nowMs + CLOCK_ERROR_MINUTES * 60_000)
    throw new InputError(`fetchedAt: it is in the future. The server's time is ${new Date(nowMs).toISOString()}`);
  if (+at < FIRST_WEB_PAGE_MS) throw new InputError("fetchedAt: it is too early to be the time of a fetch");
  return at;
}

function contentOf({ body, bodyBase64, contentType, status }: z.output<typeof pushedCaptureSchema>) {
  if (body && bodyBase64) throw new InputError("body: give body or bodyBase64, and not both");
  if (typeof bodyBase64 === "string" && !body) {
    const text = bodyBase64.replace(/[\r\n]/g, "");
    const bytes = Buffer.from(text, "base64");
    // The decoder passes over what is not base64.
    const digits = text.length - (/=*$/.exec(text.slice(-2))?.[0].length ?? 0);
    if (bytes.length !== Math.floor((digits * 3) / 4) || digits % 4 === 1)
      throw new InputError("bodyBase64: it is not base64");
    // A small Buffer is a view of a shared one, all of which would cross to the other thread.
    return { body: bytes.length < Buffer.poolSize ? new Uint8Array(bytes) : bytes, contentType };
  }
  if (typeof body !== "string" && status < 300) throw new InputError("body: give the page as body or as bodyBase64");
  // Text is stored as UTF-8. The header must say so, which overrules the page's own <meta>.
  const type = contentType?.split(";")[0]?.trim() || "text/html";
  return { body: new TextEncoder().encode(body ?? ""), contentType: `${type}; charset=utf-8` };
}

function itemOf(product: Record<string, unknown>): SuppliedItem {
  if (isNestedOver(product, 20)) throw new InputError("product: it is nested more than 20 deep");
  const json = JSON.stringify(product);
  if (Buffer.byteLength(json) > MOST_PRODUCT_BYTES) throw new InputError("product: it is larger than 1 MB");
  const { values, unnamed } = fieldsOfItem(product);
  return { json, customFields: [...values.keys()].filter(isCustom).map(customName), unnamed };
}

function isNestedOver(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isNestedOver(inner, depth - 1));
}
