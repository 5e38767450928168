import { once } from "node:events";
import type { PgDatabase } from "drizzle-orm/pg-core";
import { drizzle, type PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { keepingPlans } from "./keep-plans";
import { type DatabaseAddress, readDatabaseUrl } from "./server/read-url";
import { watchedSockets } from "./server/watch-sockets";

/** The database, or a transaction in it. */
export type Db = PgDatabase<PostgresJsQueryResultHKT>;

/** The same connections, for transactions that run very often: their statements are prepared. */
export type PreparedDb = Pick<Db, "transaction">;

export interface Connection {
  db: Db;
  preparedDb: PreparedDb;
  close(): Promise<void>;
}

export const SESSION_SETTINGS = {
  // Compiling a plan, or starting parallel workers for it, takes longer than these queries do.
  jit: "off",
  max_parallel_workers_per_gather: "0",
  lock_timeout: 60_000,
};

/** Takes a URL as `settleDatabaseUrl` leaves it. */
export function connect(url: string, maxConnections = 10): Connection {
  const client = createClient(url, maxConnections);
  const over = (driver: postgres.Sql) => drizzle(driver, { casing: "snake_case" });
  return { db: over(client), preparedDb: over(keepingPlans(client)), close: () => client.end({ timeout: 2 }) };
}

/** The driver alone, for COPY, which Drizzle lacks. */
export function createClient(url: string, maxConnections: number): postgres.Sql {
  const address = readDatabaseUrl(url);
  const newSocket = watchedSockets(() => isAlive(address));
  return openDriver(address, {
    max: maxConnections,
    async socket() {
      const socket = newSocket().connect(address.target);
      await once(socket, "connect");
      // The driver's type leaves no room for the overloads of Node's own `end`.
      return socket as postgres.SocketLike;
    },
  });
}

/** The same server, TLS and deadline for node-postgres, which BullMQ needs. */
export function poolOptionsOf(url: string) {
  const address = readDatabaseUrl(url);
  const { user, pass, database, connection, channel_binding } = address.options;
  return {
    host: address.host,
    port: address.port,
    user: String(user),
    password: pass || undefined,
    database: database ?? undefined,
    ssl: address.ssl,
    enableChannelBinding: channel_binding !== "disable",
    options: connection.options?.toString(),
    connectionTimeoutMillis: 2000 * address.connectSeconds,
    stream: watchedSockets(() => isAlive(address)),
  };
}

function openDriver(address: DatabaseAddress, options: postgres.Options<Record<string, never>>): postgres.Sql {
  return postgres(address.driverUrl, {
    ...options,
    ssl: address.ssl,
    connect_timeout: address.connectSeconds,
    // The default grows to 20 s, which would outlast a restart of the server.
    backoff: (retries) => Math.min(1, 0.1 * retries),
    onnotice: () => {},
    // A pooler refuses the settings as startup parameters, so there they are the role's own.
    connection: { application_name: "crawldeck", TimeZone: "UTC", ...(address.isPooled ? {} : SESSION_SETTINGS) },
  });
}

/** A refusal is an answer too. */
async function isAlive(address: DatabaseAddress): Promise<boolean> {
  const probe = openDriver(address, { max: 1, fetch_types: false, query_timeout: 2 * address.connectSeconds });
  return probe`select`
    .then(
      () => true,
      (error) => error instanceof postgres.PostgresError,
    )
    .finally(() => probe.end({ timeout: 0 }));
}
