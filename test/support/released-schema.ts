import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { migrate } from "@crawldeck/db/migrate";

const RELEASED_MIGRATIONS = 6;

/** Gives a bare database the tables of 0.1.0. */
export async function migrateAsReleased({ dataDir, databaseUrl }) {
  const folder = join(dataDir, "released");
  await cp(SHIPPED.migrations, folder, { recursive: true });
  const path = join(folder, "meta", "_journal.json");
  const journal = JSON.parse(await readFile(path, "utf8"));
  await writeFile(path, JSON.stringify({ ...journal, entries: journal.entries.slice(0, RELEASED_MIGRATIONS) }));
  await migrate(databaseUrl, folder);
}
