import { InputError } from "@crawldeck/model/input-error";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import { connect, type Db } from "./connect";

/** Brings the database up to date, once, however many processes start together. */
export async function migrate(url: string, migrationsFolder: string): Promise<void> {
  // One connection, so that the lock covers the migrations and ends with it.
  const { db, close } = connect(url, 1);
  try {
    if (await isUpToDate(db, migrationsFolder)) return;
    await db.execute(sql`select pg_advisory_lock(hashtext('crawldeck migrations'))`);
    if (await isUpToDate(db, migrationsFolder)) return;
    await applyMigrations(db as Parameters<typeof applyMigrations>[0], { migrationsFolder });
  } finally {
    await close();
  }
}

/** Refuses a database that cannot be brought up to date. */
async function isUpToDate(db: Db, migrationsFolder: string): Promise<boolean> {
  const [server] = await db.execute<{ encoding: string; version: number; isMigrated: boolean }>(sql`
    select current_setting('server_encoding') as encoding, current_setting('server_version_num')::int as version,
           to_regclass('drizzle.__drizzle_migrations') is not null as "isMigrated"`);
  if (server?.encoding !== "UTF8") {
    throw new InputError(`The database's encoding is ${server?.encoding}. Create it with ENCODING 'UTF8'.`);
  }
  if (server.version < 150_000) throw new InputError("The database server is too old. Use PostgreSQL 15 or newer.");
  if (!server.isMigrated) return false;

  const newestKnown = Math.max(...readMigrationFiles({ migrationsFolder }).map((file) => file.folderMillis));
  const [applied] = await db.execute<{ newest: number }>(
    sql`select coalesce(max(created_at), 0)::float8 as newest from drizzle.__drizzle_migrations`,
  );
  if (applied && applied.newest > newestKnown) {
    throw new InputError("The database was migrated by a newer Crawldeck. Upgrade this installation to use it.");
  }
  return applied?.newest === newestKnown;
}
