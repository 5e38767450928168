import { setTimeout as sleep } from "node:timers/promises";
import type { PoolConfig } from "pg";
import { openPostgresBackend } from "./postgres-backend";
import { jobId, jobPayloadSchema, QUEUE_NAMES, type QueueName } from "./queues";

export interface Consumer {
  /** Takes no more jobs, and waits for those that are running. */
  close(): Promise<void>;
}

export interface Broker {
  enqueue(queue: QueueName, ids: readonly number[]): Promise<void>;
  consume(queue: QueueName, concurrency: number, run: (id: number) => Promise<void>): Consumer;
  counts(): Promise<{ queue: QueueName; waiting: number; active: number }[]>;
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

export interface BrokerOptions {
  database: PoolConfig;
  /** Without it, the queues are kept in the database. */
  redisUrl?: string;
  onError(error: Error): void;
  /** Gives a one-shot command queues of its own, so that it runs its own jobs and no others. */
  scope?: string;
}

/** With these, the job of a killed or frozen worker runs again after about 7 s, however often that happens. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 2000, maxStalledCount: 1_000_000, runRetryDelay: 1000 };
/** A finished job that stayed would block the next one with its id. The tick does the retrying. */
const REMOVAL = { removeOnComplete: true, removeOnFail: true };
/** During an outage, BullMQ would wait for ever to report its finished jobs. */
const GOODBYE_MS = 2000;

export async function openBroker({ database, redisUrl, onError, scope }: BrokerOptions): Promise<Broker> {
  const backend = redisUrl
    ? await (await import("./redis-backend")).openRedisBackend(redisUrl, onError)
    : await openPostgresBackend(database, onError);
  const explain = (error: unknown) => Promise.reject(backend.explain(error));
  const briefly = (closing: Promise<unknown>) => Promise.race([closing, sleep(GOODBYE_MS)]);

  const nameOf = (queue: QueueName) => (scope ? `${queue}-${scope}` : queue);
  // A Queue made while the database is down stays dead, so all are made now.
  const queues = QUEUE_NAMES.map((name) => {
    const queue = backend.queue(nameOf(name), REMOVAL);
    queue.on("error", onError);
    return { name, queue };
  });
  await Promise.all(queues.map(({ queue }) => queue.waitUntilReady()));

  return {
    async enqueue(name, ids) {
      if (ids.length === 0) return;
      const jobs = ids.map((id) => ({ name, data: { id }, opts: { jobId: jobId(name, id) } }));
      await queues
        .find((each) => each.name === name)
        ?.queue.addBulk(jobs)
        .catch(explain);
    },
    consume(name, concurrency, run) {
      const running = new Set<Promise<void>>();
      const take = ({ data }: { data: unknown }) => {
        const job = run(jobPayloadSchema.parse(data).id).finally(() => running.delete(job));
        running.add(job);
        return job;
      };
      const worker = backend.worker(nameOf(name), take, { concurrency, ...RECOVERY });
      worker.on("error", onError);
      return {
        async close() {
          const closing = worker.close().catch(onError);
          await Promise.allSettled(running);
          await briefly(closing);
        },
      };
    },
    counts: () =>
      Promise.all(
        queues.map(async ({ name, queue }) => {
          const { waiting = 0, active = 0 } = await queue.getJobCounts("waiting", "active").catch(explain);
          return { queue: name, waiting, active };
        }),
      ),
    ping: () => backend.ping().catch(explain),
    async close() {
      await briefly(Promise.all(queues.map(({ queue }) => queue.close())).finally(backend.close));
    },
  };
}
