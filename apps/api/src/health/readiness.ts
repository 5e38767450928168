import { setTimeout as sleep } from "node:timers/promises";
import { ping } from "@crawldeck/db/ping";
import { messageOf } from "@crawldeck/model/input-error";
import type { ApiServices } from "../context";

const ANSWER_MS = 3000;
const LEAST_FREE_BYTES = 4 * 2 ** 20;

export interface Readiness {
  code: 200 | 503;
  /** Anyone may ask, so the causes, which name hosts, go to the log. */
  body: { status: string; checks: Record<string, "ok" | "failed"> };
}

/** Checks all that a process depends on. Callers who ask meanwhile share the answer. */
export function readinessOf({ db, broker, archive, log }: Pick<ApiServices, "db" | "broker" | "archive" | "log">) {
  let isDiskFull = false;
  async function checkArchive() {
    await archive.check();
    isDiskFull = ((await archive.space())?.freeBytes ?? LEAST_FREE_BYTES) < LEAST_FREE_BYTES;
    if (isDiskFull) throw new Error(`The disk that holds ${archive.place} is full.`);
  }
  const probes = { database: () => ping(db), broker: () => broker.ping(), archive: checkArchive };
  const failing = new Set<string>();
  let checking: Promise<Readiness> | null = null;

  async function run([name, probe]: [string, () => Promise<unknown>]) {
    const silence = sleep(ANSWER_MS, `No answer in ${ANSWER_MS / 1000} s.`, { ref: false });
    const cause = await Promise.race([probe().then(() => null, messageOf), silence]);
    if (cause === null && failing.delete(name)) log.info({ check: name }, `The ${name} answers again.`);
    if (cause !== null && !failing.has(name)) log.warn({ check: name }, `Not ready: ${cause}`);
    if (cause !== null) failing.add(name);
    return [name, cause === null ? "ok" : "failed"] as const;
  }

  async function check(): Promise<Readiness> {
    const results = await Promise.all(Object.entries(probes).map(run));
    const failed = results.find(([, result]) => result === "failed");
    const status = failed ? (isDiskFull ? "the disk is full" : `the ${failed[0]} does not answer`) : "ready";
    checking = null;
    return { code: failed ? 503 : 200, body: { status, checks: Object.fromEntries(results) } };
  }

  return () => {
    checking ??= check();
    return checking;
  };
}
