import { promisify } from "node:util";
import { brotliDecompress, gunzip, inflate, inflateRaw } from "node:zlib";
import { isGzip } from "../sitemap/sniff-sitemap";
import { codeOf, FetchFailure } from "./fetch-failure";
import { BYTES_PER_MB } from "./limits";

const MAX_CODINGS = 3;
/** HTML seldom shrinks more. With room for all of it, a body takes one trip to zlib's thread and is not copied. */
const USUAL_RATIO = 8;
const SMALLEST_CHUNK_BYTES = 16 * 1024;

export function tooLarge(maxBytes: number): FetchFailure {
  const limit = maxBytes % BYTES_PER_MB === 0 ? `${maxBytes / BYTES_PER_MB} MB` : `${maxBytes} bytes`;
  return new FetchFailure("too-large", `The response is larger than the limit of ${limit}`);
}

/** The decompressed body. */
export async function readBody(
  wire: AsyncIterable<Uint8Array>,
  contentEncoding: string,
  maxBytes: number,
): Promise<Uint8Array> {
  // Other words ("none", "UTF-8") are mistakes of servers that compress nothing.
  const codings = contentEncoding.toLowerCase().match(/\b(?:gzip|deflate|br|zstd|compress)\b/g) ?? [];
  if (codings.length > MAX_CODINGS) throw new FetchFailure("bad-response", "The response is compressed too many times");

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of wire) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  let body: Buffer = Buffer.concat(chunks, size);
  for (const coding of codings.reverse()) body = await decompressed(body, coding, maxBytes);
  return body;
}

async function decompressed(bytes: Buffer, coding: string, maxBytes: number): Promise<Buffer> {
  const decoder = bytes.length > 0 && decoderFor(coding, bytes);
  if (!decoder) return bytes;
  // A gzip stream ends with its size. A wrong one only costs time.
  const statedBytes = decoder === gunzip && bytes.length > 4 ? bytes.readUInt32LE(bytes.length - 4) : 0;
  const expectedBytes = statedBytes >= bytes.length ? statedBytes + 1 : USUAL_RATIO * bytes.length;
  const chunkSize = Math.max(SMALLEST_CHUNK_BYTES, Math.min(expectedBytes, 4 * USUAL_RATIO * bytes.length, maxBytes));
  try {
    return await promisify(decoder)(bytes, { chunkSize, maxOutputLength: maxBytes });
  } catch (error) {
    throw codeOf(error) === "ERR_BUFFER_TOO_LARGE" ? tooLarge(maxBytes) : error;
  }
}

/** The first two bytes settle what servers get wrong: "gzip" on plain text, and "deflate" with no zlib wrapper. */
function decoderFor(coding: string, bytes: Buffer): typeof gunzip | null {
  if (coding === "br") return brotliDecompress;
  if (isGzip(bytes)) return gunzip;
  const isZlib = bytes.length > 1 && (bytes.readUInt8(0) & 0x8f) === 8 && bytes.readUInt16BE(0) % 31 === 0;
  if (isZlib) return inflate;
  if (coding === "deflate") return inflateRaw;
  if (coding === "gzip") return null;
  throw new FetchFailure("bad-response", `The response is compressed with ${coding}, which was not asked for`);
}
