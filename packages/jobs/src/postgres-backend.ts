import { createPostgresBackend, Queue, runMigrations, Worker } from "bullmq";
import pg from "pg";
import type { Backend } from "./backend";
import { QUEUE_NAMES } from "./queues";

/** In the URL, since its own `options` would replace those given beside it. */
function withSearchPath(url: string): string {
  const [server, query] = url.split(/\?(.*)/s);
  const params = new URLSearchParams(query);
  params.set("options", `${params.get("options") ?? ""} -c search_path=bullmq`.trim());
  return `${server}?${params}`;
}

export async function openPostgresBackend(url: string, onError: (error: Error) => void): Promise<Backend> {
  // Every consumer keeps one connection to listen on.
  const connection = new pg.Pool({
    connectionString: withSearchPath(url),
    max: QUEUE_NAMES.length + 4,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
  });
  connection.setMaxListeners(0).on("error", onError);
  connection.on("connect", (client) => client.on("error", () => {}));
  const client = await connection.connect();
  await runMigrations(client).finally(() => client.release());

  return {
    queue: (name, defaultJobOptions) => new Queue(name, { connection, defaultJobOptions }, createPostgresBackend),
    worker: (name, run, options) => new Worker(name, run, { connection, ...options }, createPostgresBackend),
    explain: (error) => error,
    ping: () => connection.query("select 1"),
    close: () => connection.end(),
  };
}
