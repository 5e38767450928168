import { crc32 } from "node:zlib";
import type { Location } from "../capture";

/** A stretch of the segment that the entry itself is in. */
export type Span = Omit<Location, "segment">;

/** The header is a skippable zstd frame with 16 bytes of content, so a segment is a valid zstd stream. */
export const ENTRY_MARK = Buffer.from([0x5c, 0x2a, 0x4d, 0x18, 16, 0, 0, 0]);
const CHECKSUM_AT = 8;
const LENGTH_AT = 12;
const REFERENCE_OFFSET_AT = 16;
const REFERENCE_LENGTH_AT = 20;
const HEADER_BYTES = 24;

export function encodeEntry(frame: Uint8Array, reference: Span | null): Buffer {
  const entry = Buffer.concat([Buffer.alloc(HEADER_BYTES), frame]);
  ENTRY_MARK.copy(entry);
  entry.writeUInt32LE(entry.length, LENGTH_AT);
  entry.writeUInt32LE(reference?.offset ?? 0, REFERENCE_OFFSET_AT);
  entry.writeUInt32LE(reference?.length ?? 0, REFERENCE_LENGTH_AT);
  entry.writeUInt32LE(crc32(entry.subarray(LENGTH_AT)), CHECKSUM_AT);
  return entry;
}

/** Checks the entry at the start of `bytes`, so that damaged input never reaches the decompressor. */
export function decodeEntry(bytes: Buffer): { frame: Buffer; length: number; reference: Span | null } {
  if (bytes.length < HEADER_BYTES) throw new Error("the segment ends before the capture does");
  if (!bytes.subarray(0, ENTRY_MARK.length).equals(ENTRY_MARK)) throw new Error("no capture starts there");
  const length = bytes.readUInt32LE(LENGTH_AT);
  if (length > bytes.length) throw new Error("the segment ends before the capture does");
  if (length < HEADER_BYTES || crc32(bytes.subarray(LENGTH_AT, length)) !== bytes.readUInt32LE(CHECKSUM_AT)) {
    throw new Error("its checksum does not match");
  }
  const reference = {
    offset: bytes.readUInt32LE(REFERENCE_OFFSET_AT),
    length: bytes.readUInt32LE(REFERENCE_LENGTH_AT),
  };
  return { frame: bytes.subarray(HEADER_BYTES, length), length, reference: reference.length > 0 ? reference : null };
}
