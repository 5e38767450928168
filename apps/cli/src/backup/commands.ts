import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { countOf } from "@crawldeck/model/count-of";
import { InputError } from "@crawldeck/model/input-error";
import type { Command } from "commander";
import { type CommonFlags, defineCommand } from "../define-command";
import { printable } from "../output";
import { layoutOf } from "../postgres/layout";
import { readSettings } from "../settings";
import { stopSignal } from "../stop-signal";
import { withServices } from "../with-services";
import { refuseUnfinishedRestore } from "./unfinished-restore";

export function addBackupCommands(program: Command): void {
  defineCommand(
    program,
    "backup <file>",
    "write the database and the archive to one file, also while Crawldeck runs",
    "backup crawldeck-backup.tar.gz",
  ).action(backUp);

  defineCommand(
    program,
    "restore <file>",
    "restore a backup into an empty data directory",
    "restore crawldeck-backup.tar.gz --data-dir /srv/crawldeck",
  ).action(restore);
}

async function backUp(path: string, flags: CommonFlags): Promise<void> {
  const { archive, dataDir, databaseUrl } = readSettings(flags);
  if (typeof archive !== "string") {
    throw new InputError("The archive is in a bucket. Back up PostgreSQL and then the bucket, with their own tools.");
  }
  refuseUnfinishedRestore(dataDir);
  // Otherwise a mistyped directory would become a new installation, with a backup that holds nothing.
  if (!existsSync(archive) && !existsSync(databaseUrl ? dataDir : layoutOf(dataDir).cluster)) {
    throw new InputError(`There is nothing to back up in ${dataDir}. Check --data-dir.`);
  }

  const { writeBackup } = await import("./write-backup");
  const { damaged, beside } = await withServices(flags, (services) =>
    writeBackup(services, dataDir, path, stopSignal()),
  );
  console.error(`Wrote ${beside ?? path} (${((await stat(beside ?? path)).size / 1e6).toFixed(1)} MB).`);
  requireNoDamage(damaged);
}

function requireNoDamage(damaged: number): void {
  if (damaged === 0) return;
  throw new InputError(
    `The backup lacks ${countOf(damaged, "capture")} that the archive had lost or could not read. "crawldeck archive verify" names them.`,
  );
}

async function restore(path: string, flags: CommonFlags): Promise<void> {
  const settings = readSettings(flags);
  if (typeof settings.archive !== "string") {
    throw new InputError("Restore without the bucket's settings, then copy the archive folder into the bucket.");
  }
  const { restoreBackup } = await import("./restore-backup");
  const { madeAt, leftOut, damaged } = await restoreBackup(path, settings, stopSignal());
  console.error(`Restored the backup of ${madeAt} into ${settings.dataDir}.`);
  if (leftOut.length > 0) console.error(printable(`Left out tables that are not Crawldeck's: ${leftOut.join(", ")}.`));
  requireNoDamage(damaged);
}
