// Turns a request's JSON into responses.
import { isUtf8 } from "node:buffer";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { BYTES_PER_MB, MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import { isGzip } from "@crawldeck/core/sitemap/sniff-sitemap";
import { parseHttpUrl } from "@crawldeck/core/url/parse-http-url";
import { fieldsOfItem } from "@crawldeck/extract/supplied/item-keys";
import { customName, isCustom } from "@crawldeck/model/fields";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { parseInput } from "@crawldeck/model/parse-input";
import { MOST_PUSHED_CAPTURES, pushedCaptureSchema } from "@crawldeck/model/supply";
import * as z from "zod";
import { type Classified, classify, FIRST_WEB_PAGE_MS } from "../import/classify";
import { type Bodies, liftBodies } from "./lift-bodies";

/** A capture from the future would stay its product's current one, so only a clock's usual error is allowed. */
const CLOCK_ERROR_MINUTES = 10;
const MOST_PRODUCT_BYTES = BYTES_PER_MB;
/** All but the pages is parsed at once, and then takes many times the memory of its text. */
const MOST_REST_BYTES = 8 * BYTES_PER_MB;

const envelopeSchema = z.strictObject(
  {
    captures: z
      .array(z.unknown(), "must be a list of captures")
      .max(MOST_PUSHED_CAPTURES, `takes at most ${MOST_PUSHED_CAPTURES} captures in a request`),
  },
  { error: ({ code }) => (code === "invalid_type" ? 'Send an object such as {"captures": [...]}.' : undefined) },
);
const namedSchema = z.object({ url: z.string() });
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

/** Throws an InputError when the request as a whole is unreadable. It overwrites `json`. */
export async function readPush(json: Buffer, nowMs: number): Promise<ReadPush> {
  if (isGzip(json)) throw new InputError("The body is gzipped. Send it with Content-Encoding: gzip.");
  if (!isUtf8(json)) throw new InputError("The body is not in UTF-8. A page's own bytes go in bodyBase64.");
  const { rest, bodies } = await liftBodies(json, MOST_REST_BYTES);
  const read: ReadPush = { pushed: [], skipped: [], rejected: [] };
  for (const [index, given] of parseInput(envelopeSchema, parseJson(rest)).captures.entries()) {
    await yieldToLoop();
    const named = namedSchema.safeParse(given).data;
    const place = { index, url: named?.url.slice(0, 2048) ?? null };
    try {
      const { response, ...more } = readCapture(given, bodies.get(index) ?? {}, nowMs);
      if (response) read.pushed.push({ ...place, response, ...more });
      else read.skipped.push({ ...place, reason: "It is not an HTML page, and came with no product" });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      read.rejected.push({ ...place, error: error.message });
    }
  }
  return read;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InputError(`The body is not JSON: ${messageOf(error)}`);
  }
}

function readCapture(given: unknown, bodies: Bodies, nowMs: number) {
  const sent = parseInput(pushedCaptureSchema, given);
  const { status, location, product } = sent;
  const url = addressOf(sent.url);
  if (!url) throw new InputError("url: it is not a usable http or https address");
  const fetchedAt = timeOf(sent.fetchedAt, nowMs);
  const { body, contentType } = contentOf(sent, bodies);
  if (body.length > MAX_PAGE_BYTES) throw new InputError("body: the page is larger than 16 MB");
  if (status === 304 && body.length === 0)
    throw new InputError("status: a 304 holds no page, so send the page that your cache kept");
  const headers: Record<string, string> = {
    ...(contentType && { "content-type": contentType.replace(/[^ -~]/g, "") }),
    ...(location && { location: addressOf(location, url.href)?.href ?? "" }),
  };
  const response = classify({ url: url.href, fetchedAt, status, headers, body }, Boolean(product));
  return { domain: url.host, response, item: product && response?.kind === "page" ? itemOf(product) : null };
}

/** A sender's password for the shop must not reach the archive. */
function addressOf(text: string, base?: string): URL | null {
  const url = parseHttpUrl(text, base);
  return url && Object.assign(url, { username: "", password: "" });
}

function timeOf(text: string, nowMs: number): Date {
  // As Python prints a time, as Java leaves out zero seconds, and as strftime writes an offset.
  const iso = text
    .trim()
    .replace(" ", "T")
    .replace(/T\d\d:\d\d(?=[Z+-])/, "$&:00")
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

function contentOf({ contentType, status, ...sent }: z.output<typeof pushedCaptureSchema>, lifted: Bodies) {
  const bytesOf = (key: keyof Bodies) =>
    typeof sent[key] === "string" ? (lifted[key] ?? Buffer.from(sent[key])) : null;
  const [text, base64] = [bytesOf("body"), bytesOf("bodyBase64")];
  if (text?.length && base64?.length) throw new InputError("body: give body or bodyBase64, and not both");
  if (base64 && !text?.length) return { body: decodeBase64(base64.toString("latin1")), contentType };
  if (!text && status < 300) throw new InputError("body: give the page as body or as bodyBase64");
  // Text is stored as UTF-8. The header must say so, which overrules the page's own <meta>.
  const type = contentType?.split(";")[0]?.trim() || "text/html";
  // A view would keep the whole request in memory for as long as the archive refers to this page.
  return { body: Buffer.from(text ?? []), contentType: `${type}; charset=utf-8` };
}

function decodeBase64(written: string): Buffer {
  const text = written.replace(/[\r\n]/g, "");
  const bytes = Buffer.from(text, "base64");
  // The decoder passes over what is not base64.
  const digits = text.length - (/=*$/.exec(text.slice(-2))?.[0].length ?? 0);
  if (bytes.length !== Math.floor((digits * 3) / 4) || digits % 4 === 1)
    throw new InputError("bodyBase64: it is not base64");
  return bytes;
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
