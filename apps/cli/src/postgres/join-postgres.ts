import { spawn } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@crawldeck/core/model/input-error";
import { SHIPPED } from "../shipped-files";
import { databaseUrlOf, layoutOf, readAccess } from "./layout";

export interface Membership {
  url: string;
  /** When we are the last user, this returns once the server has stopped. */
  leave(): Promise<void>;
}

const JOIN_WAIT_MS = 120_000;

/** Joins the data directory's embedded PostgreSQL, starting it when it is not running. */
export async function joinPostgres(dataDir: string): Promise<Membership> {
  await mkdir(layoutOf(dataDir).root, { recursive: true });
  let isLeaving = false;
  let link = await reachKeeper(dataDir);

  const rejoinWhenCut = () =>
    link.socket.once("close", async () => {
      const next = isLeaving ? null : await reachKeeper(dataDir).catch(() => null);
      if (!next) return;
      link = next;
      rejoinWhenCut();
    });
  rejoinWhenCut();

  return {
    url: link.url,
    async leave() {
      isLeaving = true;
      if (!link.socket.closed) await new Promise((resolve) => link.socket.once("close", resolve).end());
    },
  };
}

async function reachKeeper(dataDir: string): Promise<{ url: string; socket: Socket }> {
  for (const deadline = Date.now() + JOIN_WAIT_MS; Date.now() < deadline; ) {
    const access = await readAccess(layoutOf(dataDir));
    if (access?.keeper) {
      const socket = connect(access.keeper.port, "127.0.0.1").on("error", () => {});
      // The port may since have gone to another program, or to another directory's keeper.
      const greeting = await Promise.race([firstLine(socket), sleep(2000, null, { ref: false })]);
      if (greeting === access.keeper.greeting) return { url: databaseUrlOf(access), socket };
      socket.destroy();
    }
    const answer = await startKeeper(dataDir);
    if (answer === "busy") await sleep(200);
    else if (answer !== "ready")
      throw new InputError(answer ?? "The embedded PostgreSQL did not start. Set DATABASE_URL to use another.");
  }
  throw new InputError(
    `The embedded PostgreSQL in ${dataDir} is held by a process that does not answer. Stop that process and try again.`,
  );
}

async function startKeeper(dataDir: string): Promise<string | null> {
  // Detached, so that Ctrl-C reaches only us and the server outlives our last query.
  const keeper = spawn(process.execPath, [SHIPPED.postgresKeeper, dataDir], {
    detached: true,
    cwd: "/",
    stdio: ["ignore", "pipe", "ignore"],
  });
  keeper.unref();
  return firstLine(keeper.stdout).finally(() => keeper.stdout.destroy());
}

function firstLine(stream: Readable): Promise<string | null> {
  return new Promise((resolve) => {
    createInterface(stream)
      .on("error", () => {})
      .once("line", resolve);
    stream.once("close", () => resolve(null));
  });
}
