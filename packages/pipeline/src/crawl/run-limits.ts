import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { lockDomainRow } from "@crawldeck/db/domains/find";
import {
  deferLinksFrom,
  dropEndedRuns,
  endRunLeases,
  extendRunLeases,
  hasEndedLimits,
  leaseToRun,
  listWithoutRun,
  saveDepthLimit,
} from "@crawldeck/db/domains/run-limits";

/** One call of `crawldeck crawl`. Its limits bind every worker, and only while it lives. */
export interface Run {
  id: string;
  /** For each domain. */
  maxPages: number | null;
  maxDepth: number | null;
  /** The pages that each domain had fetched when the run began. */
  fetchedBefore: ReadonlyMap<number, number>;
}

export function pagesLeftOf(run: Run, { id, totals }: Pick<Domain, "id" | "totals">): number | null {
  if (run.maxPages === null) return null;
  return Math.max(0, run.maxPages - ((totals.fetched ?? 0) - (run.fetchedBefore.get(id) ?? 0)));
}

/** Puts a domain under a run's limits, in place of any other run's. */
export function takeForRun(db: Db, id: number, run: Run): Promise<void> {
  return db.transaction(async (tx) => {
    const domain = await lockDomainRow(tx, id);
    if (!domain) return;
    await setDepthLimit(tx, domain, run.maxDepth);
    await leaseToRun(tx, id, run.id, pagesLeftOf(run, domain));
  });
}

/** Keeps a run's limits alive on these domains, and takes back those that no run holds. */
export async function renewRun(db: Db, run: Run, ids: readonly number[]): Promise<void> {
  await extendRunLeases(db, run.id, ids);
  for (const id of await listWithoutRun(db, ids)) await takeForRun(db, id, run);
}

export async function endRun(db: Db, run: Run, ids: readonly number[]): Promise<void> {
  await endRunLeases(db, run.id, ids);
  await clearEndedLimits(db, ids);
}

/** Turns read a domain's row as it stands, so this is what frees them from a run that has ended or died. */
export async function clearEndedLimits(db: Db, among?: readonly number[]): Promise<void> {
  // Nearly always there is nothing to clear, which needs no transaction.
  if (!(await hasEndedLimits(db, among))) return;
  await db.transaction(async (tx) => {
    for (const domain of await dropEndedRuns(tx, among)) {
      if (domain.isAdded || domain.settings.recrawl) await setDepthLimit(tx, domain, null);
    }
  });
}

/** When the limit rises, the links that it left out in this pass are read again from the archived pages. */
async function setDepthLimit(tx: Db, domain: Domain, depthLimit: number | null): Promise<void> {
  const { id, settings, depthLimit: before } = domain;
  if (depthLimit === before) return;
  const isRaised = before !== null && before < (depthLimit ?? settings.maxDepth);
  // A running turn may hold pages whose links it has left out. Superseded, it commits none of them.
  const turnToken = domain.turnToken + Number(isRaised);
  await saveDepthLimit(tx, id, { depthLimit, turnToken });
  if (isRaised) await deferLinksFrom(tx, domain, before);
}
