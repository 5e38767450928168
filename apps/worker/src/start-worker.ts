import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { removeWorker, saveHeartbeat } from "@crawldeck/db/workers/heartbeat";
import type { Broker } from "@crawldeck/jobs/open-broker";
import { messageOf } from "@crawldeck/model/input-error";
import { watchJob } from "@crawldeck/pipeline/alerts/watch-job";
import { withFairShare } from "@crawldeck/pipeline/crawl/fair-share";
import { turnJob } from "@crawldeck/pipeline/crawl/turn-job";
import { driftJob } from "@crawldeck/pipeline/monitor/drift-job";
import { summaryJob } from "@crawldeck/pipeline/monitor/summary-job";
import { notifyJob } from "@crawldeck/pipeline/notify/notify-job";
import { repeat } from "@crawldeck/pipeline/repeat";
import { housekeepingJob } from "@crawldeck/pipeline/retention/housekeeping-job";
import { runJobs } from "@crawldeck/pipeline/run-jobs";
import type { Services } from "@crawldeck/pipeline/services";
import { REPLAY_JOBS } from "./replay-jobs";

const HEARTBEAT_MS = 2000;

/** Takes every kind of job until `stop`, which lets running jobs save their work. */
export function startWorker(services: Services, broker: Broker): { stop(): Promise<void> } {
  const { db, pool, log, config } = services;
  const turns = runJobs(services, broker, withFairShare(turnJob(config.turnSlots)));
  const others = [housekeepingJob, summaryJob, driftJob, watchJob(), notifyJob, ...REPLAY_JOBS].map((kind) =>
    runJobs(services, broker, kind),
  );

  const stopping = new AbortController();
  const self = { id: randomUUID(), host: hostname(), pid: process.pid, turnSlots: config.turnSlots };
  const beating = repeat(HEARTBEAT_MS, stopping.signal, () =>
    saveHeartbeat(db, {
      ...self,
      turns: turns.active(),
      poolFault: pool.fault(),
      isPoolBehind: pool.isBehind(),
      memoryBytes: process.memoryUsage.rss(),
    }).catch((error) => log.warn(`The database does not answer: ${messageOf(error)}`)),
  );

  return {
    async stop() {
      stopping.abort();
      await Promise.all([beating, turns.stop(), ...others.map((jobs) => jobs.stop())]);
      await removeWorker(db, self.id).catch(() => {});
    },
  };
}
