import { once } from "node:events";
import { createServer as createProbe } from "node:net";
import type { ApiServices } from "@crawldeck/api/context";
import { createServer } from "@crawldeck/api/create-server";
import { SHIPPED } from "../shipped-files";
import { addressOf, type Place, refuse } from "./place";

/** Fails before the database is started, which on a first run takes seconds. */
export async function checkPort(place: Place): Promise<void> {
  const probe = createProbe().listen(place);
  await once(probe, "listening").catch((error) => refuse(error, place));
  await once(probe.close(), "close");
}

export async function listen(services: ApiServices, { host, port }: Place, publicUrl: string | undefined) {
  const server = await createServer(services, { webDir: SHIPPED.web, own: { host, publicUrl } });
  const bound = await server.listen({ host, port }).catch((error) => refuse(error, { host, port }));
  if (!/^(127\.|::1$|localhost$)/.test(host)) {
    services.log.warn(`There is no sign-in: anyone who can reach ${host} on this port controls the crawler.`);
  }
  return { address: addressOf({ host, port: Number(new URL(bound).port || 80) }), close: () => server.close() };
}
