import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { migrate } from "@crawldeck/db/migrate";
import { addDays } from "@crawldeck/model/day";

const RELEASED_MIGRATIONS = 6;

/** Gives a bare database the tables of 0.1.0, or those of a later number of migrations. */
export async function migrateAsReleased({ dataDir, databaseUrl }, migrations = RELEASED_MIGRATIONS) {
  const folder = join(dataDir, "released");
  await cp(SHIPPED.migrations, folder, { recursive: true });
  const path = join(folder, "meta", "_journal.json");
  const journal = JSON.parse(await readFile(path, "utf8"));
  await writeFile(path, JSON.stringify({ ...journal, entries: journal.entries.slice(0, migrations) }));
  await migrate(databaseUrl, folder);
}

/** Gives such a database the partitions of one day. */
export async function addReleasedDay({ sql }, day) {
  for (const table of ["captures", "observations", "visits"])
    await sql.unsafe(`create table ${table}_${day.replaceAll("-", "")} partition of ${table}
      for values from ('${day} 00:00+00') to ('${addDays(day, 1)} 00:00+00')`);
}
