import type { QueueName } from "@crawldeck/jobs/queues";
import type { Services } from "./services";

/**
 * A kind of background work. PostgreSQL says what is due and BullMQ hands it out, at most one job for an id.
 * A stalled job runs again while its first run may still be alive, so `run` must be safe to run twice.
 */
export interface JobKind {
  queue: QueueName;
  concurrency: number;
  /** How often the tick asks `findDue`. */
  everyMs: number;
  /** Ids of rows with work due. Work on the whole installation has the id 0. */
  findDue(services: Services): Promise<number[]>;
  /** True leaves the job to a later tick, and so to another worker. `running` counts this worker's jobs of the kind. */
  declines?(id: number, running: number): boolean;
  /** `signal` aborts when the worker stops: save what is done and return. */
  run(services: Services, id: number, signal: AbortSignal, countRunning: () => number): Promise<void>;
}
