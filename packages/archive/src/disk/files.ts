import { closeSync, ftruncateSync, openSync, writeSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

/**
 * Files are opened for each operation and never kept: a kept handle would go on writing
 * into a file that was removed or moved away, and nobody could read the result.
 */
export async function withFile<T>(path: string, flags: string, work: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await open(path, flags);
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}

/** Gives fewer bytes only at the end of the file. */
export async function readAt(file: FileHandle, offset: number, length: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const { bytesRead } = await file.read(bytes, filled, length - filled, offset + filled);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return bytes.subarray(0, filled);
}

/**
 * Writes into an existing file, or leaves it ending at `offset`. It only reaches the page cache, so it is synchronous:
 * three trips through Node's thread pool for each page cost far more than the calls themselves.
 */
export function writeAt(path: string, offset: number, bytes: Uint8Array): void {
  const file = openSync(path, "r+");
  try {
    // A disk that fills up first answers with a short write, and only then with an error.
    for (let written = 0; written < bytes.length; ) {
      written += writeSync(file, bytes, written, bytes.length - written, offset + written);
    }
  } catch (error) {
    try {
      ftruncateSync(file, offset);
    } catch {
      // The next append overwrites the torn bytes, and the first error is the one that names the cause.
    }
    throw error;
  } finally {
    closeSync(file);
  }
}

/** Flushes a file's contents, or a directory's entries. */
export function syncPath(path: string): Promise<void> {
  return withFile(path, "r", (file) => file.sync());
}
