import { InputError, messageOf } from "@crawldeck/model/input-error";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import type { Backend } from "./backend";

const PREFIX = "crawldeck";
const RECONNECT_MS = 500;
const ANSWER_MS = 5000;

/** Redis or Valkey. It must answer now; a later outage is waited out. */
export async function openRedisBackend(url: string, onError: (error: Error) => void): Promise<Backend> {
  const { host } = new URL(url);
  const common = { lazyConnect: true, connectTimeout: ANSWER_MS, retryStrategy: () => RECONNECT_MS };
  // Those who add or count jobs are told of an outage at once. Consumers wait for its end.
  const producer = new Redis(url, { ...common, enableOfflineQueue: false, commandTimeout: ANSWER_MS });
  const consumer = new Redis(url, { ...common, maxRetriesPerRequest: null });
  const clients = [producer, consumer];
  for (const client of clients) client.setMaxListeners(0).on("error", onError);
  const close = async () => {
    for (const client of clients) client.disconnect();
  };

  // The first error names the cause; `connect` itself only says that the connection closed.
  const refused = new Promise((_, reject) => producer.once("error", reject));
  try {
    await Promise.race([refused, producer.connect().then(() => producer.ping())]);
  } catch (error) {
    await close();
    throw new InputError(
      `Cannot use Redis at ${host} (${messageOf(error).replace(/\.$/, "")}). Correct REDIS_URL, or unset it everywhere to queue jobs in PostgreSQL.`,
    );
  }

  return {
    queue: (name, defaultJobOptions) => new Queue(name, { connection: producer, prefix: PREFIX, defaultJobOptions }),
    worker: (name, run, options) => new Worker(name, run, { connection: consumer, prefix: PREFIX, ...options }),
    explain: (error) =>
      new Error(`Redis at ${host} ${producer.status === "ready" ? `failed: ${messageOf(error)}` : "does not answer."}`),
    ping: () => producer.ping(),
    close,
  };
}
