import { once } from "node:events";
import { createServer as createProbe, isIPv6 } from "node:net";
import type { ApiServices } from "@crawldeck/api/context";
import { createServer } from "@crawldeck/api/create-server";
import { InputError, messageOf } from "@crawldeck/core/model/input-error";
import { SHIPPED } from "../shipped-files";

interface Place {
  host: string;
  port: number;
}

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
  const shown = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  return { address: `http://${shown}:${new URL(bound).port || 80}`, close: () => server.close() };
}

function refuse(error: NodeJS.ErrnoException, { host, port }: Place): never {
  if (error.code === "EADDRINUSE") {
    throw new InputError(
      `Port ${port} on ${host} is already in use. Stop the program that holds it, or choose another with --port.`,
    );
  }
  throw new InputError(
    `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Choose another --host or --port.`,
  );
}
