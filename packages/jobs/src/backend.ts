import type { DefaultJobOptions, Processor, Queue, WorkerOptions } from "bullmq";

type Closable = { on(event: "error", listener: (error: Error) => void): unknown; close(): Promise<void> };
type AnyQueue = Closable & Pick<Queue, "addBulk" | "getJobCounts"> & { waitUntilReady(): Promise<unknown> };

/** Where BullMQ keeps its queues. */
export interface Backend {
  queue(name: string, defaultJobOptions: DefaultJobOptions): AnyQueue;
  worker(name: string, run: Processor, options: Omit<WorkerOptions, "connection">): Closable;
  /** The error to pass on for a failed command. */
  explain(error: unknown): unknown;
  ping(): Promise<unknown>;
  close(): Promise<void>;
}
