import { codeOf } from "@crawldeck/model/error-code";
import { InputError } from "@crawldeck/model/input-error";
import type postgres from "postgres";
import { createClient, SESSION_SETTINGS } from "../connect";
import { readDatabaseUrl, type SslMode, withParameter } from "./read-url";

/** What psql tries, in order, for the modes that leave TLS open. Neither driver makes the second attempt. */
const ATTEMPTS: Partial<Record<SslMode, SslMode[]>> = { prefer: ["require", "disable"], allow: ["disable", "require"] };
const NOT_IN_HBA = "28000";
const NO_SERVER = /^(CONNECT_TIMEOUT|DB_SILENT|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;

/** Asks the server what the URL leaves open: whether TLS is used, and whether a pooler stands between. */
export async function settleDatabaseUrl(url: string): Promise<string> {
  const { sslMode } = readDatabaseUrl(url);
  const failures: unknown[] = [];
  for (const mode of ATTEMPTS[sslMode] ?? [sslMode]) {
    const settled = withParameter(url, "sslmode", mode);
    const pooled = withParameter(settled, "pgbouncer", "true");
    const client = createClient(pooled, 1);
    try {
      const { state, 0: session } = await client`select pg_backend_pid() as pid`.simple();
      // A pooler makes up the process id that it greets with.
      if (state.pid === session?.pid) return settled;
      await refuseTransactionPooling(client, pooled);
      await keepSettingsInRole(client);
      return pooled;
    } catch (error) {
      if (error instanceof InputError || NO_SERVER.test(codeOf(error))) throw error;
      failures.push(error);
    } finally {
      await client.end({ timeout: 0 });
    }
  }
  // A wrong password says more than the other attempt's refusal to use, or to do without, TLS.
  const telling = failures.filter((error) => codeOf(error) !== "SSL_NOT_SUPPORTED");
  throw telling.find((error) => codeOf(error) !== NOT_IN_HBA) ?? telling[0] ?? failures[0];
}

/** In session mode a client keeps its server process, and shares it with nobody. */
async function refuseTransactionPooling(first: postgres.Sql, url: string): Promise<void> {
  const second = createClient(url, 1);
  const [ours, theirs] = [new Set<number>(), new Set<number>()];
  const pidOf = async (client: postgres.Sql) =>
    Number((await client`select pg_backend_pid()`.simple().values())[0]?.[0]);
  try {
    // In uneven turns, or a pooler that hands its servers round could give each client the same one every time.
    for (const turn of "aababbab")
      await (turn === "a" ? pidOf(first).then((pid) => ours.add(pid)) : pidOf(second).then((pid) => theirs.add(pid)));
  } finally {
    await second.end({ timeout: 0 });
  }
  if (ours.size === 1 && theirs.size === 1 && new Set([...ours, ...theirs]).size === 2) return;
  throw new InputError(
    `The database at ${readDatabaseUrl(url).place} is behind a pooler in transaction mode, which cannot hold Crawldeck's locks and listeners. Use session mode (PgBouncer's pool_mode = session), or the server's own address.`,
  );
}

/** For this role in this database only, and never over a value that the operator has given it. */
async function keepSettingsInRole(client: postgres.Sql): Promise<void> {
  const unset = await client<{ name: keyof typeof SESSION_SETTINGS; database: string }[]>`
    select name, current_database() as database from pg_settings
    where name in ${client(Object.keys(SESSION_SETTINGS))} and source in ('default', 'configuration file')`;
  for (const { name, database } of unset) {
    const value = client.unsafe(`'${SESSION_SETTINGS[name]}'`);
    // Fails when another process does the same at this moment.
    await client`alter role current_user in database ${client(database)} set ${client(name)} = ${value}`.catch(
      () => {},
    );
  }
}
