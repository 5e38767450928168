import { createPostgresBackend, Queue, runMigrations, Worker } from "bullmq";
import pg from "pg";
import { jobId, jobPayloadSchema, QUEUE_NAMES, type QueueName } from "./queues";

export interface Consumer {
  /** Takes no more jobs, and waits for those that are running. */
  close(): Promise<void>;
}

export interface Broker {
  enqueue(queue: QueueName, ids: readonly number[]): Promise<void>;
  consume(queue: QueueName, concurrency: number, run: (id: number) => Promise<void>): Consumer;
  counts(): Promise<{ queue: QueueName; waiting: number; active: number }[]>;
  close(): Promise<void>;
}

export interface BrokerOptions {
  databaseUrl: string;
  onError(error: Error): void;
  /** Gives a one-shot command queues of its own, so that it runs its own jobs and no others. */
  scope?: string;
}

/** With these, the job of a killed or frozen worker runs again after about 7 s, however often that happens. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 2000, maxStalledCount: 1_000_000, runRetryDelay: 1000 };
/** A finished job that stayed would block the next one with its id. The tick does the retrying. */
const REMOVAL = { removeOnComplete: true, removeOnFail: true };

export async function openBroker({ databaseUrl, onError, scope }: BrokerOptions): Promise<Broker> {
  // Every consumer keeps one connection to listen on.
  const connection = new pg.Pool({
    connectionString: databaseUrl,
    options: "-c search_path=bullmq",
    max: QUEUE_NAMES.length + 4,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
  });
  connection.setMaxListeners(0).on("error", onError);
  connection.on("connect", (client) => client.on("error", () => {}));
  const client = await connection.connect();
  await runMigrations(client).finally(() => client.release());

  const nameOf = (queue: QueueName) => (scope ? `${queue}-${scope}` : queue);
  // A Queue made while the database is down stays dead, so all are made now.
  const queues = QUEUE_NAMES.map((name) => {
    const queue = new Queue(nameOf(name), { connection, defaultJobOptions: REMOVAL }, createPostgresBackend);
    queue.on("error", onError);
    return { name, queue };
  });
  await Promise.all(queues.map(({ queue }) => queue.waitUntilReady()));

  return {
    async enqueue(name, ids) {
      if (ids.length === 0) return;
      const jobs = ids.map((id) => ({ name, data: { id }, opts: { jobId: jobId(name, id) } }));
      await queues.find((each) => each.name === name)?.queue.addBulk(jobs);
    },
    consume(name, concurrency, run) {
      const worker = new Worker(
        nameOf(name),
        (job) => run(jobPayloadSchema.parse(job.data).id),
        { connection, concurrency, ...RECOVERY },
        createPostgresBackend,
      );
      worker.on("error", onError);
      return { close: () => worker.close() };
    },
    counts: () =>
      Promise.all(
        queues.map(async ({ name, queue }) => {
          const { waiting = 0, active = 0 } = await queue.getJobCounts("waiting", "active");
          return { queue: name, waiting, active };
        }),
      ),
    async close() {
      await Promise.all(queues.map(({ queue }) => queue.close()));
      await connection.end();
    },
  };
}
