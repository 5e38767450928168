import { once } from "node:events";
import { readinessOf } from "@crawldeck/api/health/readiness";
import { startWorker } from "@crawldeck/worker/start-worker";
import type { CommonFlags } from "../define-command";
import { stopSignal } from "../stop-signal";
import { withBroker } from "../with-broker";
import { withServices } from "../with-services";
import { serveHealth } from "./health-server";

export interface WorkerFlags extends CommonFlags {
  host: string;
  port?: number;
}

/** Runs a worker alone until the process is asked to stop. */
export async function work({ host, port, ...flags }: WorkerFlags): Promise<void> {
  const signal = stopSignal();
  const stopped = once(signal, "abort");

  await withServices(flags, (services) =>
    withBroker(services, {}, async (broker) => {
      const { archive, config, log, settings } = services;
      const health =
        port === undefined ? null : await serveHealth(readinessOf({ ...services, broker }), signal, { host, port });
      const worker = startWorker(services, broker);
      const facts = { broker: settings.redisUrl ? "redis" : "postgres", archive: archive.place };
      log.info({ ...facts, turnSlots: config.turnSlots }, "The worker has started.");
      console.log(health ? `The worker is ready, with its health at ${health.address}` : "The worker is ready.");
      await stopped;
      await worker.stop();
      health?.close();
      log.info("The worker has saved its work and stopped.");
    }),
  );
}
