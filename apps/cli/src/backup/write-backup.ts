import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { entryChecker, isWholeSpare } from "@crawldeck/archive/format/check-entries";
import { isSegmentName } from "@crawldeck/archive/format/layout";
import { type Snapshot, withSnapshot } from "@crawldeck/db/backup/snapshot";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { pack } from "tar-stream";
import type { Store } from "../open-store";
import { findTarget, replaceFile } from "../replace-file";
import { BACKUP_FORMAT, DATA_FILE, END_MARK, MANIFEST, type Manifest } from "./manifest";
import { holdsShops } from "./read-backup";

/** A tar entry states its size first, so a table is held in memory a piece at a time. */
const PIECE_BYTES = 8 * 2 ** 20;
const NO_SHOPS =
  "that backup has shops, and this installation has none. Check --data-dir and DATABASE_URL, or name another file";

type Add = (name: string, bytes: Buffer) => Promise<void>;

/** A backup with `damaged` captures goes `beside` an earlier file, and never in its place. */
export async function writeBackup(store: Omit<Store, "close">, dataDir: string, path: string, signal?: AbortSignal) {
  try {
    const target = await findTarget(path);
    if (!target) throw new Error("it is not a regular file");
    const write = async (out: Writable) => {
      const tar = pack();
      const add: Add = (name, bytes) =>
        new Promise((resolve, reject) => {
          tar.entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve())).on("error", reject);
        });
      const writing = pipeline(tar, createGzip({ level: 3 }), out, { signal });
      const filling = withSnapshot(store.db, store.databaseUrl, async (snapshot) => {
        if (target.earlier && !(await snapshot.hasDomains()) && (await holdsShops(path))) throw new Error(NO_SHOPS);
        return fill(add, snapshot, dataDir);
      });
      return (await Promise.all([writing, filling.finally(() => tar.finalize())]))[1];
    };
    // It holds the channels' secrets and the accounts.
    const { result, beside } = await replaceFile(target, { write, isWhole: (damaged) => damaged === 0, mode: 0o600 });
    return { damaged: result, beside };
  } catch (error) {
    throw new InputError(`No backup was written to ${path}: ${signal?.aborted ? "interrupted" : messageOf(error)}.`);
  }
}

async function fill(add: Add, snapshot: Snapshot, dataDir: string): Promise<number> {
  const { outline, rowsOf } = snapshot;
  const manifest: Manifest = { format: BACKUP_FORMAT, madeAt: new Date().toISOString(), database: outline };
  await add(MANIFEST, Buffer.from(JSON.stringify(manifest)));
  for (const table of outline.tables) {
    let number = 0;
    for await (const piece of inPieces(await rowsOf(table)))
      await add(`database/${table.name}.${++number}.copy`, piece);
  }
  const damaged = await addFiles(add, snapshot, dataDir);
  await add(END_MARK, Buffer.from(damaged > 0 ? JSON.stringify({ damaged }) : ""));
  return damaged;
}

/** Checks every capture against the very bytes that go into the backup, and returns how many cannot be read. */
async function addFiles(add: Add, { readSegments }: Snapshot, dataDir: string): Promise<number> {
  /** A file that cannot be read costs its captures, and not the whole backup. */
  async function copy(name: string): Promise<Buffer> {
    const bytes = DATA_FILE.test(name) ? await readFile(join(dataDir, name)).catch(() => null) : null;
    if (bytes) await add(name, bytes);
    return bytes ?? Buffer.alloc(0);
  }
  const [uncopied, wholeSpares] = [new Set<string>(), new Set<string>()];
  // Listed after the snapshot began, and a capture is on disk before its row, so none of the snapshot's is missed.
  for await (const name of archiveFiles(join(dataDir, "archive"))) {
    if (isSegmentName(name)) uncopied.add(name);
    else if (isWholeSpare(name, await copy(`archive/${name}`))) wholeSpares.add(name);
  }
  let damaged = 0;
  for await (const segments of readSegments()) {
    for (const { segment, spans } of segments) {
      const isWhole = entryChecker(segment, await copy(`archive/${segment}`), wholeSpares);
      damaged += spans.filter(([offset, length]) => !isWhole({ offset, length })).length;
      uncopied.delete(segment);
    }
  }
  for (const segment of uncopied) await copy(`archive/${segment}`);
  await copy("demo.json");
  return damaged;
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

async function* archiveFiles(root: string, prefix = ""): AsyncGenerator<string> {
  for (const entry of await readdir(join(root, prefix)).catch(() => [])) {
    const name = prefix + entry;
    // Links are followed, as the archive does.
    const found = DATA_FILE.test(`archive/${name}`) ? await stat(join(root, name)).catch(() => null) : null;
    if (found?.isFile()) yield name;
    else if (found) yield* archiveFiles(root, `${name}/`);
  }
}
