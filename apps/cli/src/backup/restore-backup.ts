import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { orOnCode } from "@crawldeck/archive/errors";
import { openArchive } from "@crawldeck/archive/open-archive";
import { InputError, messageOf } from "@crawldeck/core/model/input-error";
import { type LoadRows, loadSnapshot, refuseNewerSnapshot } from "@crawldeck/db/backup/load";
import { checkDataDir, reachServer } from "../open-store";
import type { Settings } from "../settings";
import { SHIPPED } from "../shipped-files";
import { DATA_FILE, type Manifest, TABLE_PIECE } from "./manifest";
import { checkBackup, readEntries } from "./read-backup";

/** All is built in this folder of the data directory, and moved up only when it is whole. */
const DRAFT = "unfinished-restore";

export async function restoreBackup(
  path: string,
  { dataDir, databaseUrl }: Pick<Settings, "dataDir" | "databaseUrl">,
  signal: AbortSignal,
): Promise<{ madeAt: string; leftOut: string[] }> {
  await refuseUsedDirectory(dataDir);
  const manifest = await checkBackup(path);
  refuseNewerSnapshot(manifest.database, SHIPPED.migrations);

  await checkDataDir(dataDir);
  const draft = join(dataDir, DRAFT);
  await mkdir(draft);
  let leftOut: string[];
  try {
    const server = await reachServer({ dataDir: draft, databaseUrl });
    leftOut = await loadSnapshot(server.url, SHIPPED.migrations, manifest.database, async (load) => {
      await unpack(path, manifest, draft, load, signal);
      // Refuses an archive of a newer format.
      await (await openArchive(join(draft, "archive"))).close();
    }).finally(server.leave);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    throw new InputError(
      `${signal.aborted ? "Interrupted" : messageOf(error).replace(/\.$/, "")}. Nothing was restored.`,
    );
  }
  for (const name of (await readdir(draft)).sort()) await rename(join(draft, name), join(dataDir, name));
  await rm(draft, { recursive: true });
  return { madeAt: manifest.madeAt, leftOut };
}

async function refuseUsedDirectory(dataDir: string): Promise<void> {
  const names = await orOnCode(orOnCode(readdir(dataDir), "ENOENT", []), "ENOTDIR", []);
  // A new file system comes with lost+found.
  const found = names.find((name) => name !== "lost+found");
  if (found === undefined) return;
  throw new InputError(`${dataDir} is not empty: it holds ${found}. Restore into a new directory with --data-dir.`);
}

async function unpack(path: string, { database }: Manifest, draft: string, load: LoadRows, signal: AbortSignal) {
  for await (const { name, bytes } of readEntries(path)) {
    signal.throwIfAborted();
    const tableName = TABLE_PIECE.exec(name)?.[1];
    const table = database.tables.find((each) => each.name === tableName);
    if (table) await load(table, bytes);
    else if (DATA_FILE.test(name)) {
      await mkdir(dirname(join(draft, name)), { recursive: true });
      await pipeline(bytes, (await open(join(draft, name), "wx")).createWriteStream({ flush: true }));
    }
  }
}
