import type { FileHandle } from "node:fs/promises";
import type { Readable } from "node:stream";
import { readAt } from "../disk/files";

/** A file, or a member of a ZIP file. It gives fewer bytes only at its end. */
export interface Source {
  size: number;
  read(offset: number, length: number): Promise<Buffer>;
}

const READ_BYTES = 256 * 1024;
const KEPT_BEHIND_BYTES = 4 * 1024 * 1024;

export async function fileSource(file: FileHandle): Promise<Source> {
  return { size: (await file.stat()).size, read: (offset, length) => readAt(file, offset, length) };
}

export function sliceOf(whole: Source, start: number, size: number): Source {
  return { size, read: (offset, length) => whole.read(start + offset, Math.max(0, Math.min(length, size - offset))) };
}

export async function* chunksOf(source: Source): AsyncGenerator<Buffer> {
  for (let offset = 0; ; offset += READ_BYTES) {
    const bytes = await source.read(offset, READ_BYTES);
    if (bytes.length === 0) return;
    yield bytes;
  }
}

/** Over a stream that only runs forward. It keeps the last few megabytes, and starts anew for a read before those. */
export function streamSource(open: () => Promise<Readable>, size: number): Source & { close(): void } {
  let stream: Readable | undefined;
  let chunks: AsyncIterator<Buffer> | undefined;
  let kept: { at: number; bytes: Buffer }[] = [];
  let end = 0;

  async function read(offset: number, length: number): Promise<Buffer> {
    if (!chunks || offset < (kept[0]?.at ?? end)) {
      stream?.destroy();
      stream = await open();
      [chunks, kept, end] = [stream[Symbol.asyncIterator](), [], 0];
    }
    while (end < offset + length) {
      const next = await chunks.next();
      if (next.done) break;
      kept.push({ at: end, bytes: next.value });
      end += next.value.length;
      while ((kept[1]?.at ?? end) < Math.min(offset, end) - KEPT_BEHIND_BYTES) kept.shift();
    }
    const wanted = kept.filter(({ at, bytes }) => at < offset + length && at + bytes.length > offset);
    return Buffer.concat(wanted.map(({ at, bytes }) => bytes.subarray(Math.max(0, offset - at), offset + length - at)));
  }
  return { size, read, close: () => stream?.destroy() };
}
