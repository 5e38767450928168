import { randomBytes } from "node:crypto";
import { rmSync, type Stats } from "node:fs";
import { access, constants, open, readdir, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { sha256Of } from "@crawldeck/archive/digest";
import { syncPath } from "@crawldeck/archive/disk/files";
import { orOnCode } from "@crawldeck/archive/errors";
import { codeOf } from "@crawldeck/model/error-code";
import { handlesStop, STOP_SIGNALS } from "./stop-signal";

/** A process id means something only on its own machine, or in its own container. */
const HOST = sha256Of(Buffer.from(hostname())).slice(0, 8);
const DRAFT = /^crawldeck-(?<host>[0-9a-f]{8})-(?<pid>\d+)-[0-9a-f]{8}\.part$/;
const ABANDONED_AFTER_MS = 6 * 3_600_000;

export interface Target {
  /** With every link followed, so that a link stays one. */
  path: string;
  earlier: Stats | null;
}

/** Null for a pipe, a device or an open descriptor, which cannot be replaced. Throws unless it can be written. */
export async function findTarget(name: string): Promise<Target | null> {
  const earlier = await orOnCode(stat(name), "ENOENT", null);
  if (earlier?.isDirectory() || name.endsWith("/")) throw new Error("it is a directory");
  if (earlier) await access(name, constants.W_OK);
  if (earlier && !earlier.isFile()) return null;
  const folder = await realpath(dirname(name));
  if (folder.startsWith("/proc/")) return null;
  const link = await readlink(name).catch(() => null);
  if (link !== null) return findTarget(resolve(folder, link));
  await access(folder, constants.W_OK);
  return { path: join(folder, basename(name)), earlier };
}

export interface Replacing<Result> {
  write(out: Writable): Promise<Result>;
  /** A result that is not whole is kept too, but beside an earlier file and never in its place. */
  isWhole(result: Result): boolean;
  /** Without it, the earlier file's mode is kept. */
  mode?: number;
}

/** Writes a draft, and gives it its name at one stroke once it is on the disk. `beside` is that name if it is another. */
export async function replaceFile<Result>(
  { path, earlier }: Target,
  { write, isWhole, mode = earlier?.mode }: Replacing<Result>,
): Promise<{ result: Result; beside: string | null }> {
  await clearDrafts(path);
  const draft = join(dirname(path), `crawldeck-${HOST}-${process.pid}-${randomBytes(4).toString("hex")}.part`);
  const file = await open(draft, "wx", mode);
  const out = file.createWriteStream({ flush: true });
  const stopWatching = removeAtEnd(draft);
  try {
    // Only root may give a file away, and some file systems know neither owners nor modes.
    if (earlier) await file.chown(earlier.uid, earlier.gid).catch(() => {});
    if (mode !== undefined) await file.chmod(mode).catch(() => {});
    const result = await writeAndEnd(out, write);
    const mustYield = !isWhole(result) && ((await orOnCode(stat(path), "ENOENT", null))?.size ?? 0) > 0;
    const beside = mustYield ? partialName(path) : null;
    await rename(draft, beside ?? path);
    if (beside)
      console.error(`The result is incomplete, so ${path} is left as it was. What there is went to ${beside}.`);
    // The file is in place by now, so a folder that cannot be flushed is no failure.
    await syncPath(dirname(path)).catch(() => {});
    return { result, beside };
  } finally {
    out.destroy();
    await rm(draft, { force: true });
    stopWatching();
  }
}

export async function writeAndEnd<Result>(out: Writable, write: (out: Writable) => Promise<Result>): Promise<Result> {
  const [result] = await Promise.all([write(out).finally(() => out.end()), finished(out)]);
  return result;
}

function partialName(path: string): string {
  const time = new Date().toISOString().replace(/[-:.]/g, "");
  return join(dirname(path), basename(path).replace(/(?<=.)(?=\.|$)/, `.partial-${time}`));
}

/** Also when a signal ends a command that does not handle it. Returns a function that ends the watch. */
function removeAtEnd(draft: string): () => void {
  const remove = () => rmSync(draft, { force: true });
  const die = (signal: NodeJS.Signals) => {
    remove();
    process.kill(process.pid, signal);
  };
  process.once("exit", remove);
  if (!handlesStop()) for (const signal of STOP_SIGNALS) process.once(signal, die);
  return () => {
    process.off("exit", remove);
    for (const signal of STOP_SIGNALS) process.off(signal, die);
  };
}

/** Removes what killed commands left in the folder under any name, since a backup's name often holds its date. */
async function clearDrafts(path: string): Promise<void> {
  for (const name of await readdir(dirname(path)).catch(() => [])) {
    const draft = join(dirname(path), name);
    // Release 0.1.0 named a backup's draft FILE.PID.part.
    const earlyPid = draft.startsWith(path) ? /^\.(\d+)\.part$/.exec(draft.slice(path.length))?.[1] : undefined;
    const { host, pid } = DRAFT.exec(name)?.groups ?? { host: HOST, pid: earlyPid };
    const found = pid && (await stat(draft).catch(() => null));
    if (!found) continue;
    const isAbandoned =
      Date.now() - found.mtimeMs > ABANDONED_AFTER_MS || (host === HOST && !isOtherProcess(Number(pid)));
    if (isAbandoned) await rm(draft).catch(() => {});
  }
}

function isOtherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
