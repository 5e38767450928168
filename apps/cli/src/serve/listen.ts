import { once } from "node:events";
import { createServer as createProbe } from "node:net";
import type { ApiServices } from "@crawldeck/api/context";
import { createServer } from "@crawldeck/api/create-server";
import { isExposed } from "@crawldeck/api/same-origin";
import { hasUsers } from "@crawldeck/db/accounts/find-users";
import { InputError } from "@crawldeck/model/input-error";
import type { Settings } from "../settings";
import { SHIPPED } from "../shipped-files";
import { addressOf, type Place, refuse } from "./place";

/** Fails before the database is started, which on a first run takes seconds. */
export async function checkPort(place: Place): Promise<void> {
  const probe = createProbe().listen(place);
  await once(probe, "listening").catch((error) => refuse(error, place));
  await once(probe.close(), "close");
}

export async function listen(services: ApiServices, { host, port }: Place, { publicUrl, trustedProxies }: Settings) {
  if (isExposed({ host, publicUrl }) && !(await hasUsers(services.db))) {
    const how = isExposed({ host }) ? `Listening on ${host}` : `The public URL ${publicUrl}`;
    throw new InputError(
      `${how} requires accounts, and there is no admin yet. Make one with: crawldeck users add NAME`,
    );
  }
  const server = await createServer(services, { webDir: SHIPPED.web, own: { host, publicUrl }, trustedProxies });
  const bound = await server.listen({ host, port }).catch((error) => refuse(error, { host, port }));
  return { address: addressOf({ host, port: Number(new URL(bound).port || 80) }), close: () => server.close() };
}
