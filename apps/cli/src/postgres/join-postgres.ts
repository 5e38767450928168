import { spawn } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { SHIPPED } from "../shipped-files";
import { databaseUrlOf, layoutOf, READY, readAccess, STARTING } from "./layout";

export interface Membership {
  url: string;
  /** When we are the last user, this returns once the server has stopped. */
  leave(): Promise<void>;
}

interface Link {
  url: string;
  socket: Socket;
  lines: AsyncIterator<string>;
}

/** For making a new database, and for replaying the log after a crash. */
const START_WAIT_MS = 120_000;
/** For a keeper that is stopping, a stale lock, and a server that fails to start. */
const TROUBLE_WAIT_MS = 15_000;
const REJOIN_PAUSE_MS = 500;

/** Joins the data directory's embedded PostgreSQL, starting it when it is not running. */
export async function joinPostgres(dataDir: string): Promise<Membership> {
  await mkdir(layoutOf(dataDir).root, { recursive: true });
  let isLeaving = false;
  let link = await reachKeeper(dataDir);
  const { url } = link;

  async function stayJoined(): Promise<void> {
    while (!isLeaving) {
      while (!(await link.lines.next()).done);
      if (!isLeaving) link = await reachKeeper(dataDir).catch(() => sleep(REJOIN_PAUSE_MS, link));
    }
  }
  async function leave(): Promise<void> {
    isLeaving = true;
    const { socket } = link;
    if (socket.closed) return;
    if (await within(TROUBLE_WAIT_MS, new Promise((resolve) => socket.once("close", () => resolve(true)).end())))
      return;
    socket.destroy();
    console.error(`The embedded PostgreSQL in ${dataDir} has not stopped yet. Its keeper does not answer.`);
  }

  const trouble = await untilReady(link);
  if (trouble !== null) {
    await leave();
    throw new InputError(
      `The embedded PostgreSQL did not start (${trouble}). See ${layoutOf(dataDir).log}, or set DATABASE_URL.`,
    );
  }
  void stayJoined();
  return { url, leave };
}

/** Null once the server takes connections, or else the last reason why it does not. */
async function untilReady({ lines }: Link): Promise<string | null> {
  let [state, deadline] = [STARTING, Date.now() + START_WAIT_MS];
  for (;;) {
    const next = await within(deadline - Date.now(), lines.next());
    if (!next || next.done) return state;
    state = next.value;
    if (state === READY) return null;
    if (state !== STARTING) deadline = Math.min(deadline, Date.now() + TROUBLE_WAIT_MS);
  }
}

async function reachKeeper(dataDir: string): Promise<Link> {
  const startedAtMs = Date.now();
  for (let waitMs = START_WAIT_MS; Date.now() < startedAtMs + waitMs; ) {
    const access = await readAccess(layoutOf(dataDir));
    if (access?.keeper) {
      const socket = connect(access.keeper.port, "127.0.0.1");
      const lines = linesOf(socket);
      // The port may since have gone to another program, or to another directory's keeper.
      const greeting = await within(2000, lines.next());
      if (greeting?.value === access.keeper.greeting) return { url: databaseUrlOf(access), socket, lines };
      socket.destroy();
      waitMs = 2 * TROUBLE_WAIT_MS;
    }
    const answer = await startKeeper(dataDir).catch(messageOf);
    if (answer === "busy") await sleep(200);
    else if (answer !== "listening")
      throw new InputError(answer ?? "The embedded PostgreSQL did not start. Set DATABASE_URL to use another.");
  }
  throw new InputError(
    `The embedded PostgreSQL in ${dataDir} is held by a process that does not answer. Stop that process and try again.`,
  );
}

async function startKeeper(dataDir: string): Promise<string | undefined> {
  // Detached, so that Ctrl-C reaches only us and the server outlives our last query.
  const keeper = spawn(process.execPath, [SHIPPED.postgresKeeper, dataDir], {
    detached: true,
    cwd: "/",
    stdio: ["ignore", "pipe", "ignore"],
  });
  keeper.on("error", () => {}).unref();
  const answer = await within(START_WAIT_MS, linesOf(keeper.stdout).next());
  keeper.stdout.destroy();
  return answer?.value;
}

/** Ends, and never fails, however the stream does. */
function linesOf(stream: Readable): AsyncIterator<string> {
  const reader = createInterface(stream);
  const lines = reader[Symbol.asyncIterator]();
  reader.on("error", () => {});
  stream.on("error", () => {}).once("close", () => reader.close());
  return { next: () => lines.next().catch(() => ({ done: true, value: undefined })) };
}

function within<Value>(ms: number, work: Promise<Value>): Promise<Value | null> {
  return Promise.race([work, sleep(Math.max(0, ms), null, { ref: false })]);
}
