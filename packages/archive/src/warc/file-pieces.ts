import { crc32, createInflateRaw } from "node:zlib";
import { chunksOf, type Source } from "./source";

/** A file's decompressed bytes in order, with an Error wherever some are lost. */
export type Piece = Buffer | Error;

const GZIP_MARK = Buffer.from([0x1f, 0x8b, 0x08]);
const PLAIN_READ_BYTES = 256 * 1024;
/** Deflate expands at most about 1,000 times, which bounds what one read can become. */
const GZIP_READ_BYTES = 32 * 1024;
export const CUT_SHORT = "the file ends in the middle of a record";

export const isGzip = async (file: Source) => GZIP_MARK.equals(await file.read(0, GZIP_MARK.length));

export async function* filePieces(file: Source): AsyncGenerator<Piece> {
  yield* (await isGzip(file)) ? gzipPieces(file) : chunksOf(file);
}

/** Members are inflated one by one: zlib's own gunzip gives up at the first damage, and drops good output. */
async function* gzipPieces(file: Source): AsyncGenerator<Piece> {
  for (let offset: number | null = 0; offset !== null; ) {
    const start: Buffer = await file.read(offset, GZIP_READ_BYTES);
    if (start.length === 0) return;
    const headerBytes = gzipHeaderBytes(start);
    const end: number | null = headerBytes === null ? null : yield* inflateMember(file, offset + headerBytes);
    if (headerBytes === null && start.some((byte) => byte !== 0)) {
      yield new Error(start.length < 10 ? CUT_SHORT : `no gzip member starts at byte ${offset}`);
    }
    offset = end ?? (await findMember(file, offset + 1));
  }
}

/** RFC 1952, section 2.3. */
function gzipHeaderBytes(bytes: Buffer): number | null {
  if (bytes.length < 12 || !GZIP_MARK.equals(bytes.subarray(0, GZIP_MARK.length))) return null;
  const flags = bytes.readUInt8(3);
  let length = flags & 4 ? 12 + bytes.readUInt16LE(10) : 10;
  for (const textFlag of [8, 16]) {
    if (flags & textFlag) length = bytes.indexOf(0, length) + 1;
    if (length === 0) return null;
  }
  return flags & 2 ? length + 2 : length;
}

/** Returns the offset after the member, or null when it is damaged. */
async function* inflateMember(file: Source, start: number): AsyncGenerator<Piece, number | null> {
  const inflate = createInflateRaw({ chunkSize: 64 * 1024 });
  const output: Buffer[] = [];
  let checksum = 0;
  let settle: (error?: Error | null) => void = () => {};
  inflate.on("error", (error) => settle(error));
  inflate.on("data", (bytes: Buffer) => {
    checksum = crc32(bytes, checksum);
    output.push(bytes);
  });

  try {
    // The deflate stream has ended once it leaves some of its input unused.
    for (let fed = 0; inflate.bytesWritten === fed; ) {
      const input = await file.read(start + fed, GZIP_READ_BYTES);
      if (input.length === 0) return yield* fail(output, CUT_SHORT);
      fed += input.length;
      const error = await new Promise<Error | null | undefined>((resolve) => {
        settle = resolve;
        inflate.write(input, resolve);
      });
      if (error) return yield* fail([], `the gzip data after byte ${start} is damaged`);
      // The newest output waits for the checksum, so that a damaged record never passes as whole.
      yield* output.splice(0, output.length - 1);
    }
    const trailer = await file.read(start + inflate.bytesWritten, 8);
    if (trailer.length < 8) return yield* fail(output, CUT_SHORT);
    if (trailer.readUInt32LE(0) !== checksum) return yield* fail([], `the gzip data after byte ${start} is damaged`);
    yield* output;
    return start + inflate.bytesWritten + trailer.length;
  } finally {
    inflate.destroy();
  }
}

function* fail(soundOutput: readonly Buffer[], reason: string): Generator<Piece, null> {
  yield* soundOutput;
  yield new Error(reason);
  return null;
}

async function findMember(file: Source, from: number): Promise<number | null> {
  for (let offset = from; ; offset += PLAIN_READ_BYTES) {
    const bytes = await file.read(offset, PLAIN_READ_BYTES + GZIP_MARK.length);
    const found = bytes.indexOf(GZIP_MARK);
    if (found >= 0) return offset + found;
    if (bytes.length <= PLAIN_READ_BYTES) return null;
  }
}
