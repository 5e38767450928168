import { access, constants, mkdir } from "node:fs/promises";
import { type Connection, connect } from "@crawldeck/db/connect";
import { migrate } from "@crawldeck/db/migrate";
import { causeOfFailure, nameDatabaseIn } from "@crawldeck/db/server/explain-failure";
import { readDatabaseUrl } from "@crawldeck/db/server/read-url";
import { settleDatabaseUrl } from "@crawldeck/db/server/settle-url";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { refuseUnfinishedRestore } from "./backup/unfinished-restore";
import { joinPostgres, type Membership } from "./postgres/join-postgres";
import type { Settings } from "./settings";
import { SHIPPED } from "./shipped-files";

export interface Store extends Connection {
  databaseUrl: string;
}

/** Reaches the database, embedded or given, and migrates it. */
export async function openStore(settings: Settings): Promise<Store> {
  await checkDataDir(settings.dataDir);
  const server = await reachServer(settings);
  try {
    await migrate(server.url, SHIPPED.migrations);
  } catch (error) {
    await server.leave();
    throw nameDatabaseIn(error, server.url);
  }
  const { close, ...handles } = connect(server.url);
  return { ...handles, databaseUrl: server.url, close: () => close().finally(server.leave) };
}

/** The server that DATABASE_URL names, or else the directory's own. */
export async function reachServer(where: Pick<Settings, "dataDir" | "databaseUrl">): Promise<Membership> {
  const { databaseUrl, dataDir } = where;
  if (!databaseUrl) return joinPostgres(dataDir);
  try {
    return { url: await settleDatabaseUrl(databaseUrl), leave: async () => {} };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `Cannot use the database at ${readDatabaseUrl(databaseUrl).place} (${causeOfFailure(error)}). Correct DATABASE_URL, or unset it to use the embedded PostgreSQL.`,
    );
  }
}

async function checkDataDir(dataDir: string): Promise<void> {
  refuseUnfinishedRestore(dataDir);
  await createDataDir(dataDir);
}

export async function createDataDir(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true });
    await access(dataDir, constants.W_OK | constants.X_OK);
  } catch (error) {
    throw new InputError(
      `Cannot write to the data directory ${dataDir} (${messageOf(error)}). Give this user access, or choose another with --data-dir.`,
    );
  }
}
