import { pipeline } from "node:stream/promises";
import { InputError } from "@crawldeck/model/input-error";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import type { TransactionSql } from "postgres";
import { createClient } from "../connect";
import { copyTarget, type Outline, quoted, type Table } from "./outline";

export type LoadRows = (table: Table, rows: AsyncIterable<unknown>) => Promise<void>;

export function refuseNewerSnapshot({ migratedTo }: Outline, migrationsFolder: string): void {
  if (readMigrationFiles({ migrationsFolder }).some(({ folderMillis }) => folderMillis === migratedTo)) return;
  throw new InputError("The backup was made by a newer Crawldeck. Upgrade this installation to restore it.");
}

/**
 * Builds the schema of the snapshot's day in an empty database, lets `fill` load the rows, and applies the later
 * migrations, all in one transaction. It needs no more rights than migrating does.
 * The database keeps `mark`. One that has it already was loaded by an earlier call, and `fill`'s rows are ignored.
 * Returns the tables that were left out, because someone else made them and no migration does.
 */
export async function loadSnapshot(
  url: string,
  migrationsFolder: string,
  { outline, mark }: { outline: Outline; mark: string },
  fill: (load: LoadRows) => Promise<void>,
): Promise<string[]> {
  const migrations = readMigrationFiles({ migrationsFolder });
  const known = migrations.findIndex(({ folderMillis }) => folderMillis === outline.migratedTo) + 1;
  const client = createClient(url, 1);
  try {
    return await client.begin(async (tx) => {
      const isLoaded = (await claimDatabase(tx, mark)) === "loaded";
      if (!isLoaded) await apply(tx, migrations.slice(0, known));
      const made = await tx`select relname from pg_class where relnamespace = current_schema()::regnamespace`;
      const isOurs = (name: string) => made.some(({ relname }) => relname === name);
      const tables = outline.tables.filter(({ name, partition }) => isOurs(partition?.of ?? name));
      const leftOut = outline.tables.filter((table) => !tables.includes(table)).map(({ name }) => name);
      if (isLoaded) return fill(async () => {}).then(() => leftOut);
      await withoutChecks(tx, tables, () =>
        fill(async (table, rows) => {
          if (!tables.includes(table)) return;
          await pipeline(rows, await tx.unsafe(`copy ${copyTarget(table)} from stdin`).writable());
        }),
      );
      for (const { name, value } of outline.sequences.filter((sequence) => isOurs(sequence.name))) {
        await tx`select setval(${quoted(name)}::text::regclass, ${value})`;
      }
      await apply(tx, migrations.slice(known));
      await tx`analyze`;
      return leftOut;
    });
  } finally {
    await client.end({ timeout: 2 });
  }
}

async function claimDatabase(tx: TransactionSql, mark: string): Promise<"empty" | "loaded"> {
  await tx`select pg_advisory_xact_lock(hashtext('crawldeck migrations'))`;
  const marked =
    await tx`select where obj_description(to_regclass('drizzle.__drizzle_migrations'), 'pg_class') = ${mark}`;
  if (marked.length > 0) return "loaded";
  const tables = await tx`select from pg_tables where schemaname in (current_schema(), 'drizzle')`;
  if (tables.length > 0) throw new InputError("The database is not empty. Point DATABASE_URL at a new one.");
  // Drizzle's own migrator cannot stop half way, nor run inside our transaction. This is its journal.
  await tx`create schema if not exists drizzle`;
  await tx`create table drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`;
  await tx.unsafe(`comment on table drizzle.__drizzle_migrations is '${mark.replaceAll("'", "''")}'`);
  return "empty";
}

async function apply(tx: TransactionSql, migrations: readonly MigrationMeta[]): Promise<void> {
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await tx.unsafe(statement);
    await tx`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`;
  }
}

/** Tables arrive in any order, and what triggers would write is already in the snapshot. */
async function withoutChecks(tx: TransactionSql, tables: Table[], load: () => Promise<void>): Promise<void> {
  const keys = await tx<{ owner: string; name: string; definition: string }[]>`
    select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and conparentid = 0 and connamespace = current_schema()::regnamespace`;
  for (const { owner, name } of keys) await tx.unsafe(`alter table ${owner} drop constraint ${name}`);
  for (const { name, partition } of tables) {
    // A migration may have put rows into a table, and the snapshot has those too.
    await tx.unsafe(
      partition
        ? `create table ${quoted(name)} partition of ${quoted(partition.of)} ${partition.bound}`
        : `truncate ${quoted(name)}`,
    );
    await tx.unsafe(`alter table ${quoted(name)} disable trigger user`);
  }
  await load();
  for (const { name } of tables) await tx.unsafe(`alter table ${quoted(name)} enable trigger user`);
  for (const { owner, name, definition } of keys)
    await tx.unsafe(`alter table ${owner} add constraint ${name} ${definition}`);
}
