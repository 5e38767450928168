import { messageOf } from "@crawldeck/core/model/input-error";
import { type Broker, openBroker } from "@crawldeck/jobs/open-broker";
import type { CliServices } from "./with-services";

export async function withBroker<Result>(
  { databaseUrl, log }: CliServices,
  { scope }: { scope?: string },
  use: (broker: Broker) => Promise<Result>,
): Promise<Result> {
  // An outage of the database fails every queue at once, and the heartbeat already reports it.
  const broker = await openBroker({
    databaseUrl,
    scope,
    onError: (error) => log.debug(`Job queue: ${messageOf(error)}`),
  });
  return use(broker).finally(() => broker.close());
}
