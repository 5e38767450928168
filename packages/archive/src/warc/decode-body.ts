import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from "node:zlib";
import { codeOf } from "@crawldeck/model/error-code";
import { BODY_TOO_LARGE, MAX_BODY_BYTES } from "../capture";
import type { HttpResponse } from "./http-response";

type Decoder = (body: Buffer, options: { maxOutputLength: number }) => Buffer;

const DECODERS = new Map<string, Decoder[]>([
  ["gzip", [gunzipSync]],
  ["x-gzip", [gunzipSync]],
  ["deflate", [inflateSync, inflateRawSync]],
  ["br", [brotliDecompressSync]],
  ["zstd", []],
  ["compress", []],
]);

/** Some tools store the decoded body under the original headers, so each encoding is only a claim. */
export function decodeBody({ headers, body }: HttpResponse): Buffer {
  const encodings = `${headers["content-encoding"] ?? ""},${headers["transfer-encoding"] ?? ""}`.toLowerCase();
  let bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  for (const encoding of (encodings.match(/[^\s,]+/g) ?? []).reverse()) {
    bytes = encoding === "chunked" ? joinChunks(bytes) : decompress(bytes, encoding);
  }
  if (bytes.length > MAX_BODY_BYTES) throw new Error(BODY_TOO_LARGE);
  return bytes;
}

function decompress(body: Buffer, encoding: string): Buffer {
  const decoders = DECODERS.get(encoding);
  if (!decoders) return body;
  for (const decode of decoders) {
    try {
      const decoded = decode(body, { maxOutputLength: MAX_BODY_BYTES });
      // Some plain characters are also the whole of an empty brotli stream.
      if (decoded.length > 0 || !looksLikeText(body) || body.length === 1) return decoded;
    } catch (error) {
      if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") throw new Error(BODY_TOO_LARGE);
    }
  }
  const lacksGzipMark = encoding.endsWith("gzip") && (body[0] !== 0x1f || body[1] !== 0x8b);
  if (lacksGzipMark || looksLikeText(body)) return body;
  throw new Error(`its ${encoding} body ${decoders.length > 0 ? "is damaged" : "is in an unsupported encoding"}`);
}

function looksLikeText(body: Buffer): boolean {
  return body.subarray(0, 512).every((byte) => byte >= 0x20 || (byte >= 0x09 && byte <= 0x0d) || byte === 0x1b);
}

function joinChunks(body: Buffer): Buffer {
  const chunks: Buffer[] = [];
  // A missing last chunk loses nothing, so the loop also ends with the body.
  for (let offset = 0; offset < body.length; ) {
    const line = /^([0-9a-f]{1,16})[ \t]*(?:;[^\n]*)?\r?\n/i.exec(body.toString("latin1", offset, offset + 256));
    if (!line && offset === 0) return body;
    if (!line) throw new Error("its chunked body is damaged");
    const size = Number.parseInt(line[1] ?? "", 16);
    if (size === 0) break;
    const start = offset + line[0].length;
    if (start + size > body.length) throw new Error("its chunked body is cut short");
    chunks.push(body.subarray(start, start + size));
    offset = start + size + (body[start + size] === 0x0d ? 2 : 1);
  }
  return Buffer.concat(chunks);
}
