import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server as NetServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@crawldeck/core/model/input-error";
import { createCluster } from "./create-cluster";
import { type Access, type Layout, readAccess, writeAccess } from "./layout";
import { prepareRuntime, type Runtime } from "./prepare-runtime";
import { runServer, type Server } from "./run-server";

const FIRST_USER_WAIT_MS = 5000;

/**
 * Runs the server while anyone uses it, and restarts it when it dies. A user is an open connection to us,
 * which the system closes however that process ends.
 */
export async function keepServer(layout: Layout, onReady: () => void): Promise<void> {
  const runtime = await prepareRuntime(layout);
  const access = await prepareCluster(layout, runtime);
  let server = await startPatiently(layout, runtime, access.port);

  const users = new Set<Socket>();
  const unused = new AbortController();
  const stopIfUnused = () => users.size === 0 && unused.abort();
  const greeting = randomBytes(8).toString("hex");
  const door = createServer({ allowHalfOpen: true }, (user) => {
    if (unused.signal.aborted) return void user.destroy();
    users.add(user);
    user.on("error", () => {}).write(`${greeting}\n`);
    const leave = () => {
      users.delete(user);
      // The last user's connection stays open until we exit, which lets it wait for a clean stop.
      if (users.size > 0) user.destroy();
      stopIfUnused();
    };
    user.once("end", leave).once("close", leave).resume();
  });
  await writeAccess(layout, { ...access, keeper: { port: await listen(door, 0), greeting, pid: process.pid } });
  onReady();
  setTimeout(stopIfUnused, FIRST_USER_WAIT_MS);
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => unused.abort());

  const stopped = once(unused.signal, "abort");
  while (!unused.signal.aborted) {
    await Promise.race([server.exited, stopped]);
    if (!unused.signal.aborted) server = await startPatiently(layout, runtime, access.port);
  }
  await server.stop();
}

async function prepareCluster(layout: Layout, runtime: Runtime): Promise<Access> {
  const known = await readAccess(layout);
  if (existsSync(layout.cluster)) {
    if (!known)
      throw new InputError(
        `${layout.access} holds the database's password and cannot be read. Restore it from a backup.`,
      );
    return { password: known.password, port: await freePort(known.port) };
  }
  const access = { password: randomBytes(24).toString("hex"), port: await freePort(0) };
  await writeAccess(layout, access);
  await createCluster(layout, runtime, access.password);
  return access;
}

/** The processes of an earlier server may need a moment to go. */
async function startPatiently(layout: Layout, runtime: Runtime, port: number): Promise<Server> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await runServer(layout, runtime, port);
    } catch (error) {
      if (attempt === 10) throw error;
      await sleep(300);
    }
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
