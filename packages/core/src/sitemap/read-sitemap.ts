import { constants, createGunzip } from "node:zlib";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { BYTES_PER_MB, MAX_SITEMAP_BYTES } from "../response/limits";
import { parseHttpUrl } from "../url/parse-http-url";
import { type Listing, MAX_LOCATION_LENGTH } from "./listing-reader";
import { parseLastmod } from "./parse-lastmod";
import { isGzip, sniffSitemap } from "./sniff-sitemap";
import { createTextReader } from "./text-reader";
import { createXmlReader } from "./xml-reader";

const CHUNK_BYTES = 64 * 1024;

export interface SitemapEntry {
  kind: "page" | "sitemap";
  /** Absolute, and not yet canonical. */
  url: string;
  lastmodMs: number | null;
}

/**
 * The entries in the file's order, so that a count of them is a cursor. Only one chunk is decompressed at a time.
 * Throws an InputError for a body that is no sitemap, is over the limit, or is damaged gzip.
 * A file that stops short gives its complete entries, and calls `onCutShort`.
 */
export async function* readSitemap(body: Uint8Array, url: string, onCutShort = () => {}): AsyncGenerator<SitemapEntry> {
  const format = sniffSitemap(body);
  if (!format) throw new InputError(`${url} is not a sitemap, a feed or a list of URLs.`);
  // The size in a gzip trailer is noise in a file cut short, so it only prompts a count that parses nothing.
  if (claimedSize(body) > MAX_SITEMAP_BYTES) for await (const _ of chunksOf(body, url));

  const ready: SitemapEntry[] = [];
  const report = ({ kind, location, lastmod }: Listing) => {
    const text = location.length > MAX_LOCATION_LENGTH ? "" : location.trim();
    const parsed = text === "" ? null : parseHttpUrl(text, url);
    if (parsed) ready.push({ kind, url: parsed.href, lastmodMs: parseLastmod(lastmod) });
  };
  const reader = format.syntax === "xml" ? createXmlReader(url, report) : createTextReader(report);
  const decoder = new TextDecoder(format.encoding);

  for await (const chunk of chunksOf(body, url)) {
    reader.write(decoder.decode(chunk, { stream: true }));
    yield* ready.splice(0);
  }
  if (reader.end().isCutShort) onCutShort();
  yield* ready;
}

function claimedSize(body: Uint8Array): number {
  return isGzip(body) ? new DataView(body.buffer, body.byteOffset).getUint32(body.length - 4, true) : body.length;
}

async function* chunksOf(body: Uint8Array, url: string): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of isGzip(body) ? gunzipped(body, url) : sliced(body)) {
    size += chunk.length;
    if (size > MAX_SITEMAP_BYTES) {
      throw new InputError(`The sitemap ${url} is larger than the limit of ${MAX_SITEMAP_BYTES / BYTES_PER_MB} MB.`);
    }
    yield chunk;
  }
}

function* sliced(body: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < body.length; start += CHUNK_BYTES) yield body.subarray(start, start + CHUNK_BYTES);
}

async function* gunzipped(body: Uint8Array, url: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createGunzip({ chunkSize: CHUNK_BYTES, finishFlush: constants.Z_SYNC_FLUSH }).end(body);
  } catch (error) {
    throw new InputError(`The sitemap ${url} is a damaged gzip file: ${messageOf(error)}.`);
  }
}
