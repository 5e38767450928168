import { open, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { orOnCode } from "@crawldeck/archive/errors";
import { InputError, messageOf } from "@crawldeck/core/model/input-error";
import { type Snapshot, withSnapshot } from "@crawldeck/db/backup/snapshot";
import { pack } from "tar-stream";
import type { Store } from "../open-store";
import { BACKUP_FORMAT, DATA_FILE, END_MARK, MANIFEST, type Manifest } from "./manifest";

/** A tar entry states its size first, so a table is held in memory a piece at a time. */
const PIECE_BYTES = 8 * 2 ** 20;

type Add = (name: string, bytes: Buffer) => Promise<void>;

/** Replaces `path` only when the backup is whole. Returns the files that captures point into and the archive lacks. */
export async function writeBackup(store: Omit<Store, "close">, dataDir: string, path: string, signal?: AbortSignal) {
  const draft = `${path}.${process.pid}.part`;
  const tar = pack();
  const add: Add = (name, bytes) =>
    new Promise((resolve, reject) => {
      tar.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve())).on("error", reject);
    });
  try {
    // It holds the channels' secrets and the accounts.
    const out = (await open(draft, "w", 0o600)).createWriteStream({ flush: true });
    const writing = pipeline(tar, createGzip({ level: 3 }), out, { signal });
    const filling = withSnapshot(store.db, store.databaseUrl, (snapshot) => fill(add, snapshot, dataDir));
    const [, missing] = await Promise.all([writing, filling.finally(() => tar.finalize())]);
    await rename(draft, path);
    return { missing };
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new InputError(`No backup was written to ${path}: ${signal?.aborted ? "interrupted" : messageOf(error)}.`);
  }
}

async function fill(add: Add, { outline, rowsOf, listSegments }: Snapshot, dataDir: string): Promise<string[]> {
  const manifest: Manifest = { format: BACKUP_FORMAT, madeAt: new Date().toISOString(), database: outline };
  await add(MANIFEST, Buffer.from(JSON.stringify(manifest)));
  for (const table of outline.tables) {
    let number = 0;
    for await (const piece of inPieces(await rowsOf(table)))
      await add(`database/${table.name}.${++number}.copy`, piece);
  }
  // Read after the snapshot began, and a capture is on disk before its row, so none of the snapshot's is missed.
  const missing = new Set((await listSegments()).map((segment) => `archive/${segment}`));
  for await (const name of dataFiles(dataDir)) {
    const bytes = await orOnCode(readFile(join(dataDir, name)), "ENOENT", null);
    if (!bytes) continue;
    await add(name, bytes);
    missing.delete(name);
  }
  await add(END_MARK, Buffer.alloc(0));
  return [...missing];
}

/** Each piece holds whole rows. */
async function* inPieces(rows: Readable): AsyncGenerator<Buffer> {
  let [chunks, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of rows as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size < PIECE_BYTES || chunk.at(-1) !== 0x0a) continue;
    yield Buffer.concat(chunks);
    [chunks, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(chunks);
}

async function* dataFiles(dataDir: string, folder = "archive"): AsyncGenerator<string> {
  if (folder === "archive") yield "demo.json";
  for (const entry of await orOnCode(readdir(join(dataDir, folder), { withFileTypes: true }), "ENOENT", [])) {
    const name = `${folder}/${entry.name}`;
    if (!DATA_FILE.test(name)) continue;
    if (entry.isFile()) yield name;
    else yield* dataFiles(dataDir, name);
  }
}
