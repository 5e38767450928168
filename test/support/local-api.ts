import { hashPassword } from "@crawldeck/api/access/hash-password";
import { createServer } from "@crawldeck/api/create-server";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { addUser } from "@crawldeck/db/accounts/change-users";
import { poolOptionsOf } from "@crawldeck/db/connect";
import { openBroker } from "@crawldeck/jobs/open-broker";
import { createTRPCClient, httpLink } from "@trpc/client";
import { pino } from "pino";
import { createTestPool, localServices } from "./local-services";

export const PASSWORD = "correct horse battery";
let hashed;

/** Adds users whose password is `PASSWORD`, given as `{ name: role }` with an admin first. */
export async function addUsers(db, roles) {
  hashed ??= await hashPassword(PASSWORD);
  for (const [name, role] of Object.entries(roles)) await addUser(db, { name, role, passwordHash: hashed, by: "test" });
}

/** An installation's API inside this process, on a real port. `logged` holds its log's lines. */
export async function startLocalApi(site, { publicUrl, trustedProxies } = {}) {
  const pool = createTestPool();
  const { services } = await localServices(site, pool);
  const broker = await openBroker({ database: poolOptionsOf(site.databaseUrl), onError() {} });
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const config = { archiveDir: site.dataDir, userAgent: "test", queueCap: 1000, publicUrl: "http://127.0.0.1" };
  const options = { webDir: SHIPPED.web, own: { host: "127.0.0.1", publicUrl }, trustedProxies };
  const server = await createServer({ ...services, broker, log, config, demo: null }, options);
  const url = await server.listen({ host: "127.0.0.1", port: 0 });

  /** Calls a procedure, and returns the response as it is. */
  const post = (path, input, headers = {}) =>
    fetch(`${url}/trpc/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(input),
    });

  return {
    server,
    url,
    logged,
    post,
    client: (headers) => createTRPCClient({ links: [httpLink({ url: `${url}/trpc`, headers })] }),
    /** The headers of a browser that has signed in. */
    async signIn(name, password = PASSWORD) {
      const response = await post("account.signIn", { name, password });
      if (!response.ok) throw new Error((await response.json()).error.message);
      return { cookie: response.headers.get("set-cookie").split(";")[0] };
    },
    close: () => server.close().then(() => Promise.all([broker.close(), pool.close()])),
  };
}
