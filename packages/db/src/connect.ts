import type { PgDatabase } from "drizzle-orm/pg-core";
import { drizzle, type PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import postgres from "postgres";

/** The database, or a transaction in it. */
export type Db = PgDatabase<PostgresJsQueryResultHKT>;

export interface Connection {
  db: Db;
  close(): Promise<void>;
}

export function connect(url: string, maxConnections = 10): Connection {
  const client = createClient(url, maxConnections);
  return { db: drizzle(client, { casing: "snake_case" }), close: () => client.end({ timeout: 2 }) };
}

/** The driver alone, for COPY, which Drizzle lacks. */
export function createClient(url: string, maxConnections: number): postgres.Sql {
  return postgres(url, {
    max: maxConnections,
    connect_timeout: 5,
    // The default grows to 20 s, which would outlast a restart of the server.
    backoff: (retries) => Math.min(1, 0.1 * retries),
    onnotice: () => {},
    // Compiling a plan, or starting parallel workers for it, takes longer than these queries do.
    connection: { application_name: "crawldeck", TimeZone: "UTC", jit: "off", max_parallel_workers_per_gather: "0" },
  });
}
