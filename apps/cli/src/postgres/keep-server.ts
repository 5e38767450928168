import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server as NetServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@crawldeck/model/input-error";
import { createCluster } from "./create-cluster";
import { type Access, type Layout, READY, readAccess, STARTING, writeAccess } from "./layout";
import { prepareRuntime, type Runtime } from "./prepare-runtime";
import { runServer, type Server } from "./run-server";

const FIRST_USER_WAIT_MS = 5000;
const EARLIER_SERVER_WAIT_MS = 15_000;
const RESTART_PAUSE_MS = 500;

/**
 * Runs the server while anyone uses it, and restarts it for as long as it dies. A user is an open connection to us,
 * which the system closes however that process ends. Each user is greeted, and then told every change of state.
 */
export async function keepServer(layout: Layout, onListening: () => void): Promise<void> {
  const runtime = await prepareRuntime(layout);
  const access = await prepareCluster(layout, runtime);

  const users = new Set<Socket>();
  let state = STARTING;
  function tell(trouble: string | null): void {
    if (state === (trouble ?? READY)) return;
    state = trouble ?? READY;
    for (const user of users) user.write(`${state}\n`);
  }
  const unused = new AbortController();
  const stopIfUnused = () => users.size === 0 && unused.abort();
  const greeting = randomBytes(8).toString("hex");
  const door = createServer({ allowHalfOpen: true }, (user) => {
    if (unused.signal.aborted) return void user.destroy();
    users.add(user);
    user.on("error", () => {}).write(`${greeting}\n${state}\n`);
    const leave = () => {
      users.delete(user);
      // The last user's connection stays open until we exit, which lets it wait for a clean stop.
      if (users.size > 0) user.destroy();
      stopIfUnused();
    };
    user.once("end", leave).once("close", leave).resume();
  });
  await writeAccess(layout, { ...access, keeper: { port: await listen(door, 0), greeting, pid: process.pid } });
  onListening();
  setTimeout(stopIfUnused, FIRST_USER_WAIT_MS);
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => unused.abort());

  let server: Server | undefined;
  unused.signal.addEventListener("abort", () => server?.stop());
  while (!unused.signal.aborted) {
    server = runServer(layout, runtime, access.port, tell);
    await server.exited;
    if (state === READY || state === STARTING) tell("it has stopped, and gave no reason");
    await sleep(RESTART_PAUSE_MS, undefined, { signal: unused.signal }).catch(() => {});
  }
}

async function prepareCluster(layout: Layout, runtime: Runtime): Promise<Access> {
  const known = await readAccess(layout);
  if (existsSync(layout.cluster)) {
    if (!known)
      throw new InputError(
        `${layout.access} holds the database's password and cannot be read. Restore it from a backup.`,
      );
    return { password: known.password, port: await reclaimPort(layout, known.port) };
  }
  const access = { password: randomBytes(24).toString("hex"), port: await freePort(0) };
  await writeAccess(layout, access);
  await createCluster(layout, runtime, access.password);
  return access;
}

/** The server of a killed keeper may still be stopping, and its users will come back to that port. */
async function reclaimPort(layout: Layout, known: number): Promise<number> {
  for (const deadline = Date.now() + EARLIER_SERVER_WAIT_MS; ; await sleep(200)) {
    const port = await freePort(known);
    if (port === known || Date.now() > deadline || !existsSync(join(layout.cluster, "postmaster.pid"))) return port;
  }
}

async function freePort(preferred: number): Promise<number> {
  const probe = createServer();
  const port = await listen(probe, preferred).catch(() => listen(probe, 0));
  await once(probe.close(), "close");
  return port;
}

async function listen(server: NetServer, port: number): Promise<number> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}
