import { saveJobOutcome } from "@crawldeck/db/workers/job-failures";
import type { Broker } from "@crawldeck/jobs/open-broker";
import { messageOf } from "@crawldeck/model/input-error";
import type { JobKind } from "./job-kind";
import { repeat } from "./repeat";
import type { Services } from "./services";

/** An outage fails every tick in the same way. */
const REPEAT_WARNING_MS = 60_000;

export interface RunningJobs {
  active(): number;
  stop(): Promise<void>;
}

/** Runs the tick and the consumer for one kind of job. */
export function runJobs(services: Services, broker: Broker, kind: JobKind): RunningJobs {
  const stopping = new AbortController();
  const running = new Set<number>();
  const active = () => running.size;
  const warn = (error: unknown, id?: number) => services.log.warn({ queue: kind.queue, id }, messageOf(error));

  const consumer = broker.consume(kind.queue, kind.concurrency, async (id) => {
    if (running.has(id) || stopping.signal.aborted || kind.declines?.(id, running.size)) return;
    running.add(id);
    const failure = await kind.run(services, id, stopping.signal, active).then(() => null, messageOf);
    if (failure !== null) warn(failure, id);
    if (!stopping.signal.aborted) await saveJobOutcome(services.db, kind.queue, id, failure).catch(warn);
    running.delete(id);
  });
  const tick = async () => {
    const due = await kind.findDue(services);
    await broker.enqueue(
      kind.queue,
      due.filter((id) => !running.has(id)),
    );
  };
  let lastWarning = { message: "", atMs: 0 };
  const warnSeldom = (error: unknown) => {
    const message = messageOf(error);
    if (message === lastWarning.message && Date.now() < lastWarning.atMs + REPEAT_WARNING_MS) return;
    lastWarning = { message, atMs: Date.now() };
    warn(error);
  };
  const ticking = repeat(kind.everyMs, stopping.signal, () => tick().catch(warnSeldom));

  return {
    active,
    async stop() {
      stopping.abort();
      await Promise.all([ticking, consumer.close()]);
    },
  };
}
