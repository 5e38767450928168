import { and, eq, inArray, not, type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { hasRun, isForWorkers, pageBudgetNow } from "../turns/work";
import { type Domain, toDomain } from "./find";

/** One call of `crawldeck crawl`. Its limits bind every worker, and only while it lives. */
export interface Run {
  id: string;
  /** For each domain. */
  maxPages: number | null;
  maxDepth: number | null;
  /** The pages that each domain had fetched when the run began. */
  fetchedBefore: ReadonlyMap<number, number>;
}

const runLeaseEnd = sql`clock_timestamp() + interval '6 seconds'`;

export function pagesLeftOf(run: Run, { id, totals }: Pick<Domain, "id" | "totals">): number | null {
  if (run.maxPages === null) return null;
  return Math.max(0, run.maxPages - ((totals.fetched ?? 0) - (run.fetchedBefore.get(id) ?? 0)));
}

/** Puts a domain under a run's limits, in place of any other run's. */
export function takeForRun(db: Db, id: number, run: Run): Promise<void> {
  return db.transaction(async (tx) => {
    const [row] = await tx.select().from(domains).where(eq(domains.id, id)).for("no key update");
    if (!row) return;
    await setDepthLimit(tx, toDomain(row), run.maxDepth);
    await tx
      .update(domains)
      .set({ run: run.id, runUntil: runLeaseEnd, pageBudget: pagesLeftOf(run, row) })
      .where(eq(domains.id, id));
  });
}

/** Keeps a run's limits alive on these domains, and takes back those that no run holds. */
export async function renewRun(db: Db, run: Run, ids: readonly number[]): Promise<void> {
  const among = inArray(domains.id, [...ids]);
  const isDue = sql`${domains.runUntil} < ${runLeaseEnd} - interval '1 second'`;
  await db
    .update(domains)
    .set({ runUntil: runLeaseEnd })
    .where(isUnlocked(db, and(among, eq(domains.run, run.id), isDue)));
  const free = await db
    .select({ id: domains.id })
    .from(domains)
    .where(and(among, not(hasRun)));
  for (const { id } of free) await takeForRun(db, id, run);
}

/** A domain that an added shop leads to is added with it, and one that a run leads to comes under its limits. */
export async function passControlOn(tx: Db, from: Domain, heir: number): Promise<void> {
  const { isAdded, run, runUntil, pageBudget, depthLimit, settings } = from;
  if (isAdded) {
    const recrawl = sql`${domains.settings} || '{"recrawl": true}'`;
    await tx
      .update(domains)
      .set({ isAdded, settings: settings.recrawl ? recrawl : undefined })
      .where(and(eq(domains.id, heir), not(domains.isAdded)));
  }
  if (run === null && pageBudget === null) return;
  await tx
    .update(domains)
    .set({ run, runUntil, pageBudget, depthLimit: sql`least(${domains.depthLimit}, ${depthLimit}::int)` })
    .where(and(eq(domains.id, heir), not(hasRun)));
}

export async function endRun(db: Db, run: Run, ids: readonly number[]): Promise<void> {
  for (const id of ids) {
    await db
      .update(domains)
      .set({ runUntil: null })
      .where(and(eq(domains.id, id), eq(domains.run, run.id)));
  }
  await clearEndedLimits(db, ids);
}

/** Turns read a domain's row as it stands, so this is what frees them from a run that has ended or died. */
export async function clearEndedLimits(db: Db, among?: readonly number[]): Promise<void> {
  const isLeftOver = and(
    among && inArray(domains.id, [...among]),
    not(hasRun),
    sql`(${domains.run} is not null or ${domains.pageBudget} is distinct from ${pageBudgetNow}
      or ${domains.depthLimit} is not null and ${isForWorkers})`,
  );
  // Nearly always there is nothing to clear, which needs no transaction.
  if ((await db.$count(domains, isLeftOver)) === 0) return;
  await db.transaction(async (tx) => {
    const rows = await tx
      .update(domains)
      .set({ run: null, runUntil: null, pageBudget: pageBudgetNow })
      .where(isUnlocked(tx, isLeftOver))
      .returning();
    for (const domain of rows.map(toDomain)) {
      if (domain.isAdded || domain.settings.recrawl) await setDepthLimit(tx, domain, null);
    }
  });
}

/** Waiting for several domains could deadlock with a handover. One in the middle of a commit is met next time. */
function isUnlocked(db: Db, condition: SQL | undefined): SQL {
  const rows = db.select({ id: domains.id }).from(domains).where(condition).for("no key update", { skipLocked: true });
  return inArray(domains.id, rows);
}

/** When the limit rises, the links that it left out in this pass are read again from the archived pages. */
async function setDepthLimit(tx: Db, domain: Domain, depthLimit: number | null): Promise<void> {
  const { id, pass, settings, depthLimit: before } = domain;
  if (depthLimit === before) return;
  const isRaised = before !== null && before < (depthLimit ?? settings.maxDepth);
  // A running turn may hold pages whose links it has left out. Superseded, it commits none of them.
  const turnToken = domain.turnToken + Number(isRaised);
  await tx.update(domains).set({ depthLimit, turnToken }).where(eq(domains.id, id));
  if (!isRaised) return;
  await tx.execute(sql`
    insert into backlog (domain_id, source, url, kind, follows_links, depth, body)
    select domain_id, 'links', url, kind, true, depth, body from urls
    where domain_id = ${id} and pass = ${pass} and depth >= ${before} and follows_links
      and state = 'fetched' and detail is null and body is not null and next_due_at is not null`);
}
