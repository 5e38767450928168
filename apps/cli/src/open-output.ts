import { open } from "node:fs/promises";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { InputError, messageOf } from "@crawldeck/core/model/input-error";
import { writeLine } from "./output";

/** Fails now, and not after hours of crawling, when the file cannot be written. What it holds is left as it is. */
export async function checkOutput(path: string | undefined): Promise<void> {
  if (path) await (await openFile(path, "a")).close();
}

/** Writes to the file, or to standard output without one. */
export async function withOutput<Result>(
  path: string | undefined,
  write: (out: Writable) => Promise<Result>,
): Promise<Result> {
  if (!path) return write(process.stdout);
  const out = (await openFile(path, "w")).createWriteStream();
  const [result] = await Promise.all([write(out).finally(() => out.end()), finished(out)]);
  return result;
}

/** Returns how many lines it wrote. */
export async function writeJsonLines(rows: AsyncIterable<unknown>, out: Writable): Promise<number> {
  let count = 0;
  for await (const row of rows) {
    await writeLine(JSON.stringify(row), out);
    count += 1;
  }
  return count;
}

function openFile(path: string, mode: "a" | "w") {
  return open(path, mode).catch((error) => {
    throw new InputError(`Cannot write to ${path} (${messageOf(error)}). Choose another --out.`);
  });
}
