import { poolOptionsOf } from "@crawldeck/db/connect";
import { type Broker, openBroker } from "@crawldeck/jobs/open-broker";
import { messageOf } from "@crawldeck/model/input-error";
import type { CliServices } from "./with-services";

export async function withBroker<Result>(
  { databaseUrl, settings, log }: CliServices,
  { scope }: { scope?: string },
  use: (broker: Broker) => Promise<Result>,
): Promise<Result> {
  // An outage fails every queue at once, and the ticks already report it.
  const broker = await openBroker({
    database: poolOptionsOf(databaseUrl),
    redisUrl: settings.redisUrl,
    scope,
    onError: (error) => log.debug(`Job queue: ${messageOf(error)}`),
  });
  return use(broker).finally(() => broker.close());
}
