import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { syncPath } from "@crawldeck/archive/disk/files";
import { orOnCode } from "@crawldeck/archive/errors";
import { codeOf } from "@crawldeck/model/error-code";
import { InputError } from "@crawldeck/model/input-error";
import { check as isLocked } from "proper-lockfile";
import { layoutOf } from "../postgres/layout";

/** This folder is in the data directory from a restore's first step to its last, through any number of attempts. */
const FOLDER = "unfinished-restore";
const [DRAFT, TOKEN, MOVING, SOCKET] = ["draft", "token", "moving", ".socket"];
const KEEPER_WAIT_MS = 60_000;

export function refuseUnfinishedRestore(dataDir: string): void {
  if (!existsSync(join(dataDir, FOLDER))) return;
  throw new InputError(
    `${dataDir} holds an unfinished restore. Wait for it to end or, if it was stopped, run "crawldeck restore" again.`,
  );
}

export interface UnfinishedRestore {
  /** The same for all attempts in this directory. */
  token: string;
  isFirstAttempt: boolean;
  /** Removes what earlier attempts made, and returns an empty folder to build the installation in. */
  startDraft(): Promise<string>;
  /** Moves the draft up, and opens the directory to other commands. */
  finish(): Promise<void>;
  discard(): Promise<void>;
  /** Lets another attempt begin. */
  release(): Promise<void>;
}

/** Takes a directory that is empty, or holds only what a restore that no longer runs has left. */
export async function claimRestore(dataDir: string): Promise<UnfinishedRestore> {
  const folder = join(dataDir, FOLDER);
  const draft = join(folder, DRAFT);
  const read = (name: string) => orOnCode(readFile(join(folder, name), "utf8"), "ENOENT", "");
  const write = async (name: string, text: string) => {
    await writeFile(join(folder, name), text, { flush: true });
    for (const path of [folder, dataDir]) await syncPath(path);
  };
  const listMoved = async () => (await read(MOVING)).split("\n");
  async function refuseUsed() {
    // A new file system comes with lost+found.
    const allowed = [FOLDER, "lost+found", ...(await listMoved())];
    const found = (await readdir(dataDir)).find((name) => !allowed.includes(name));
    if (found === undefined) return;
    throw new InputError(`${dataDir} is not empty: it holds ${found}. Restore into a new directory with --data-dir.`);
  }

  await refuseUsed();
  const isFirstAttempt = (await mkdir(folder, { recursive: true })) !== undefined;
  const release = await holdAlone(folder, dataDir);
  let token: string;
  try {
    // Another restore may have finished, or a command begun, since the first look.
    await refuseUsed();
    token = await read(TOKEN);
    if (!token) {
      token = randomUUID();
      await write(TOKEN, token);
    }
  } catch (error) {
    await release();
    if (isFirstAttempt) await remove(folder);
    throw error;
  }

  return {
    token,
    isFirstAttempt,
    release,
    async startDraft() {
      for (const path of [folder, draft]) await waitForKeeper(path);
      const moved = await listMoved();
      for (const name of await readdir(dataDir)) if (moved.includes(name)) await remove(join(dataDir, name));
      for (const name of await readdir(folder)) {
        if (name !== TOKEN && !name.endsWith(SOCKET)) await remove(join(folder, name));
      }
      await mkdir(draft);
      return draft;
    },
    async finish() {
      const names = (await readdir(draft)).sort();
      await write(MOVING, names.join("\n"));
      for (const name of names) await rename(join(draft, name), join(dataDir, name));
      await syncPath(dataDir);
      // At one stroke: a half-removed folder would bar the directory, and no longer say which files are its own.
      const spent = join(dataDir, "finished-restore");
      await rename(folder, spent);
      await syncPath(dataDir);
      await remove(spent);
    },
    discard: () => remove(folder),
  };
}

const remove = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 5 });

/** The embedded PostgreSQL of a killed restore needs a moment to stop. */
async function waitForKeeper(dataDir: string): Promise<void> {
  const deadline = Date.now() + KEEPER_WAIT_MS;
  while (await orOnCode(isLocked(layoutOf(dataDir).root), "ENOENT", false)) {
    if (Date.now() > deadline) throw new InputError(`The PostgreSQL of an earlier restore still runs in ${dataDir}`);
    await sleep(100);
  }
}

/**
 * Each attempt listens on a socket in the folder, and then tries the others. The system answers for a process that is
 * slow, frozen or in another container, and never for a dead one, which neither a lock's age nor a process id can tell.
 */
async function holdAlone(folder: string, dataDir: string): Promise<() => Promise<void>> {
  const handle = await open(folder, "r");
  // A socket's path may have only 107 bytes.
  const pathOf = (name: string) => `/proc/self/fd/${handle.fd}/${name}`;
  const own = randomUUID() + SOCKET;
  const server = createServer((peer) => peer.destroy()).unref();
  const listen = (path: string) => once(server.listen(path), "listening");
  const answers = (name: string) => {
    const socket = connect(pathOf(name));
    return once(socket, "connect").then(
      () => Boolean(socket.destroy()),
      (error) => !["ECONNREFUSED", "ENOENT"].includes(codeOf(error)),
    );
  };
  async function release() {
    await once(server.close(), "close");
    await handle.close();
  }

  // Where a file system has no sockets, a name that only this machine knows stands in.
  const { dev, ino } = await handle.stat();
  const isListening = await listen(pathOf(own))
    .catch(() => listen(`\0crawldeck-restore-${dev}-${ino}`))
    .catch(() => null);
  const others = (await readdir(folder)).filter((name) => name.endsWith(SOCKET) && name !== own);
  if (isListening && !(await Promise.all(others.map(answers))).includes(true)) return release;
  await release();
  throw new InputError(`Another restore is running in ${dataDir}. Wait for it to end.`);
}
