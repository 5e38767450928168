import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { joinPostgres } from "@crawldeck/cli/postgres/join-postgres";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { poolOptionsOf } from "@crawldeck/db/connect";
import { migrate } from "@crawldeck/db/migrate";
import { openBroker } from "@crawldeck/jobs/open-broker";
import postgres from "postgres";

export function withDatabase(serverUrl, name) {
  return Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
}

/** One real embedded PostgreSQL for the whole run, holding a migrated database that each test copies. */
export async function startSharedPostgres() {
  const dataDir = await mkdtemp(join(tmpdir(), "crawldeck-test-server-"));
  const server = await joinPostgres(dataDir);
  const admin = postgres(server.url, { max: 1 });
  await admin`create database migrated`;
  // These databases are thrown away, and every test's connections pay for the password's hashing.
  const { password } = new URL(server.url);
  await admin.unsafe(`set scram_iterations = 1; alter role crawldeck password '${password}'`);
  // The tests that crash a server have one of their own.
  for (const setting of ["fsync", "full_page_writes"]) await admin.unsafe(`alter system set ${setting} = off`);
  await admin`select pg_reload_conf()`;
  await admin.end();
  const databaseUrl = withDatabase(server.url, "migrated");
  await migrate(databaseUrl, SHIPPED.migrations);
  await (await openBroker({ database: poolOptionsOf(databaseUrl), onError: console.error })).close();
  process.env.CRAWLDECK_TEST_SERVER = server.url;
  return async () => {
    await server.leave();
    await rm(dataDir, { recursive: true, force: true });
  };
}

export default startSharedPostgres;
