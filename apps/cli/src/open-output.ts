import { createWriteStream, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import type { Writable } from "node:stream";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { findTarget, replaceFile, writeAndEnd } from "./replace-file";

const FILE_CALLS = ["open", "write", "fsync", "close", "rename"];

/** Fails now, and not after hours of crawling, when the file cannot be written. It creates and opens nothing. */
export async function checkOutput(path: string | undefined): Promise<void> {
  if (path && !(await isStandardOutput(path))) await findTarget(path).catch((error) => refuse(path, error));
}

/**
 * Writes to the file, or to standard output without one. An earlier file is replaced only by a whole result: any other
 * goes into the file `beside` it.
 */
export async function withOutput<Result>(
  path: string | undefined,
  write: (out: Writable) => Promise<Result>,
  isWhole: (result: Result) => boolean = () => true,
): Promise<{ result: Result; beside?: string | null }> {
  if (!path || (await isStandardOutput(path))) return { result: await write(process.stdout) };
  const target = await findTarget(path).catch((error) => refuse(path, error));
  try {
    if (!target) return { result: await writeAndEnd(createWriteStream(path, { flags: "a" }), write) };
    return await replaceFile(target, { write, isWhole });
  } catch (error) {
    const isAboutFile = error instanceof Error && "syscall" in error && FILE_CALLS.includes(String(error.syscall));
    if (isAboutFile) refuse(path, error);
    throw error;
  }
}

export const formatOfName = (path: string | undefined) => (/\.parquet$/i.test(path ?? "") ? "parquet" : "jsonl");

/** As /dev/stdout is, which cannot be opened anew when it is a socket. */
async function isStandardOutput(path: string): Promise<boolean> {
  const [named, standard] = [await stat(path).catch(() => null), fstatSync(1)];
  return named?.dev === standard.dev && named.ino === standard.ino;
}

function refuse(path: string, error: unknown): never {
  throw new InputError(`Cannot write to ${path} (${messageOf(error)}). Choose another --out.`);
}
