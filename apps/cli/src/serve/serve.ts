import { once } from "node:events";
import { watchWorkers } from "@crawldeck/pipeline/alerts/watch-workers";
import { startWorker } from "@crawldeck/worker/start-worker";
import { recordCommandStart } from "../access/record-command";
import type { CommonFlags } from "../define-command";
import { createDemo } from "../demo/create-demo";
import { stopSignal } from "../stop-signal";
import { withBroker } from "../with-broker";
import { withServices } from "../with-services";
import { checkPort, listen } from "./listen";

export interface ServeFlags extends CommonFlags {
  host: string;
  port: number;
  demo?: boolean;
}

/** Runs the dashboard and the API, and perhaps a worker, until the process is asked to stop. */
export async function serve(flags: ServeFlags, parts: { worker: boolean }): Promise<void> {
  const signal = stopSignal();
  const stopped = once(signal, "abort");
  await checkPort(flags);

  await withServices(flags, (services) =>
    withBroker(services, {}, async (broker) => {
      const demo = parts.worker ? createDemo(services) : null;
      const server = await listen({ ...services, broker, demo }, flags, services.settings);
      services.config.publicUrl = services.settings.publicUrl ?? server.address;
      try {
        if (flags.demo) await recordCommandStart(services.db, { action: "demo.load" });
        await (flags.demo ? demo?.load() : demo?.resume());
        const worker = parts.worker ? startWorker(services, broker) : null;
        console.log(`Crawldeck is ready at ${server.address}`);
        await (worker ? stopped : watchWorkers(services, signal));
        await worker?.stop();
      } finally {
        await Promise.all([server.close(), demo?.close()]);
      }
    }),
  );
}
