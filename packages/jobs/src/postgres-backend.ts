import { InputError, messageOf } from "@crawldeck/model/input-error";
import {
  type createPostgresBackend,
  PostgresConnection,
  PostgresQueueBackend,
  Queue,
  runMigrations,
  Worker,
} from "bullmq";
import pg from "pg";
import type { Backend } from "./backend";

/** One to listen on, and four for commands. */
const CONNECTIONS = 5;

/** All queues listen on one connection, which therefore outlives each of them. */
class SharedConnection extends PostgresConnection {
  override async close(): Promise<void> {}

  end(): Promise<void> {
    return super.close();
  }
}

export async function openPostgresBackend(options: pg.PoolConfig, onError: (error: Error) => void): Promise<Backend> {
  const connection = new pg.Pool({
    ...options,
    max: CONNECTIONS,
    keepAlive: true,
    // The queues subscribe on their one listening connection at the same time.
    pipeline: true,
    // Not as startup parameters, which a pooler refuses or drops.
    onConnect: (client) => client.query("set search_path = bullmq; set lock_timeout = '60s'"),
  });
  connection.on("error", onError).on("connect", (client) => client.setMaxListeners(0).on("error", () => {}));
  const shared = new SharedConnection(connection).setMaxListeners(0);
  const close = () => shared.end().finally(() => connection.end());
  const explain = (error: unknown) =>
    new InputError(`The job queues in the database at ${options.host}:${options.port} failed: ${messageOf(error)}.`);
  try {
    const client = await connection.connect();
    await runMigrations(client).finally(() => client.release());
    await shared.waitUntilReady();
  } catch (error) {
    void close().catch(() => {});
    throw explain(error);
  }

  const backend: typeof createPostgresBackend = (name, opts) => new PostgresQueueBackend(shared, name, opts);
  return {
    queue: (name, defaultJobOptions) => new Queue(name, { connection, defaultJobOptions }, backend),
    worker: (name, run, workerOptions) => new Worker(name, run, { connection, ...workerOptions }, backend),
    explain,
    ping: () => connection.query("select 1"),
    close,
  };
}
