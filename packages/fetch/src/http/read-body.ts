import { pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import { BYTES_PER_MB } from "@crawldeck/core/response/limits";
import { isGzip } from "@crawldeck/core/sitemap/sniff-sitemap";
import { FetchFailure } from "../fetch-failure";

type Chunks = AsyncIterable<Uint8Array>;

const MAX_CODINGS = 3;
/** Each chunk is a trip to zlib's thread. */
const ZLIB_OPTIONS = { chunkSize: 256 * 1024 };

export function tooLarge(maxBytes: number): FetchFailure {
  const limit = maxBytes % BYTES_PER_MB === 0 ? `${maxBytes / BYTES_PER_MB} MB` : `${maxBytes} bytes`;
  return new FetchFailure("too-large", `The response is larger than the limit of ${limit}`);
}

export function decodeBody(wire: Chunks, contentEncoding: string, maxBytes: number): Chunks {
  // Other words ("none", "UTF-8") are mistakes of servers that compress nothing.
  const codings = contentEncoding.toLowerCase().match(/\b(?:gzip|deflate|br|zstd|compress)\b/g) ?? [];
  if (codings.length > MAX_CODINGS) throw new FetchFailure("bad-response", "The response is compressed too many times");

  let source = limited(wire, maxBytes);
  for (const coding of codings.reverse()) source = limited(decompressed(source, coding), maxBytes);
  return source;
}

async function* limited(source: Chunks, maxBytes: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}

async function* decompressed(source: AsyncGenerator<Uint8Array>, coding: string): AsyncGenerator<Uint8Array> {
  let head = Buffer.alloc(0);
  while (head.length < 2) {
    const next = await source.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  if (head.length === 0) return;
  const whole = (async function* () {
    yield head;
    yield* source;
  })();
  const decoder = decoderFor(coding, head);
  // The pipeline's error also destroys the decoder, and so reaches its reader.
  yield* decoder ? pipeline(whole, decoder, () => {}) : whole;
}

/** The first two bytes settle what servers get wrong: "gzip" on plain text, and "deflate" with no zlib wrapper. */
function decoderFor(coding: string, head: Buffer): Transform | null {
  if (coding === "br") return createBrotliDecompress(ZLIB_OPTIONS);
  if (isGzip(head)) return createGunzip(ZLIB_OPTIONS);
  const isZlib = head.length > 1 && (head.readUInt8(0) & 0x8f) === 8 && head.readUInt16BE(0) % 31 === 0;
  if (isZlib) return createInflate(ZLIB_OPTIONS);
  if (coding === "deflate") return createInflateRaw(ZLIB_OPTIONS);
  if (coding === "gzip") return null;
  throw new FetchFailure("bad-response", `The response is compressed with ${coding}, which was not asked for`);
}
