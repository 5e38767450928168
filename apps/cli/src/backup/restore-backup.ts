import { mkdir, open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { syncPath } from "@crawldeck/archive/disk/files";
import { openArchive } from "@crawldeck/archive/open-archive";
import { type LoadRows, loadSnapshot, refuseNewerSnapshot } from "@crawldeck/db/backup/load";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { createDataDir, reachServer } from "../open-store";
import type { Settings } from "../settings";
import { SHIPPED } from "../shipped-files";
import { DATA_FILE, type Manifest, TABLE_PIECE } from "./manifest";
import { checkBackup, readEntries } from "./read-backup";
import { claimRestore } from "./unfinished-restore";

/** Stopped at any moment, it can be run again. `damaged` counts the captures that the backup was known to lack. */
export async function restoreBackup(
  path: string,
  { dataDir, databaseUrl }: Pick<Settings, "dataDir" | "databaseUrl">,
  signal: AbortSignal,
): Promise<{ madeAt: string; leftOut: string[]; damaged: number }> {
  await createDataDir(dataDir);
  const restore = await claimRestore(dataDir);
  // Once a commit may have reached the database, only this directory's token lets a restore go on with it.
  let mayBeLoaded = !restore.isFirstAttempt;
  try {
    const { manifest, damaged } = await checkBackup(path);
    const { database, madeAt } = manifest;
    refuseNewerSnapshot(database, SHIPPED.migrations);
    const draft = await restore.startDraft();
    const server = await reachServer({ dataDir: draft, databaseUrl });
    const mark = `Restored from the backup of ${madeAt} by ${restore.token}`;
    const leftOut = await loadSnapshot(server.url, SHIPPED.migrations, { outline: database, mark }, async (load) => {
      await unpack(path, manifest, draft, load, signal);
      // Refuses an archive of a newer format.
      await (await openArchive(join(draft, "archive"))).close();
      mayBeLoaded = true;
    }).finally(server.leave);
    await restore.finish();
    return { madeAt, leftOut, damaged };
  } catch (error) {
    if (!mayBeLoaded) await restore.discard();
    const cause = signal.aborted ? "Interrupted" : messageOf(error).replace(/\.$/, "");
    throw new InputError(
      `${cause}. ${mayBeLoaded ? "The restore is unfinished: run it again." : "Nothing was restored."}`,
    );
  } finally {
    await restore.release();
  }
}

async function unpack(path: string, { database }: Manifest, draft: string, load: LoadRows, signal: AbortSignal) {
  const folders = new Set<string>();
  for await (const { name, bytes } of readEntries(path)) {
    signal.throwIfAborted();
    const tableName = TABLE_PIECE.exec(name)?.[1];
    const table = database.tables.find((each) => each.name === tableName);
    if (table) await load(table, bytes);
    else if (DATA_FILE.test(name)) {
      await mkdir(dirname(join(draft, name)), { recursive: true });
      await pipeline(bytes, (await open(join(draft, name), "wx")).createWriteStream({ flush: true }));
      for (let folder = dirname(name); folder !== "."; folder = dirname(folder)) folders.add(folder);
    }
  }
  for (const folder of folders) await syncPath(join(draft, folder));
}
