import { and, eq, inArray, not, type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { hasRun, isForWorkers, pageBudgetNow } from "../turns/work";
import { type Domain, toDomain } from "./find";

const runLeaseEnd = sql`clock_timestamp() + interval '6 seconds'`;

export async function leaseToRun(tx: Db, id: number, run: string, pageBudget: number | null): Promise<void> {
  await tx.update(domains).set({ run, runUntil: runLeaseEnd, pageBudget }).where(eq(domains.id, id));
}

export async function extendRunLeases(db: Db, run: string, ids: readonly number[]): Promise<void> {
  const among = inArray(domains.id, [...ids]);
  const isDue = sql`${domains.runUntil} < ${runLeaseEnd} - interval '1 second'`;
  await db
    .update(domains)
    .set({ runUntil: runLeaseEnd })
    .where(isUnlocked(db, and(among, eq(domains.run, run), isDue)));
}

export async function listWithoutRun(db: Db, ids: readonly number[]): Promise<number[]> {
  const rows = await db
    .select({ id: domains.id })
    .from(domains)
    .where(and(inArray(domains.id, [...ids]), not(hasRun)));
  return rows.map(({ id }) => id);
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

export async function endRunLeases(db: Db, run: string, ids: readonly number[]): Promise<void> {
  for (const id of ids) {
    await db
      .update(domains)
      .set({ runUntil: null })
      .where(and(eq(domains.id, id), eq(domains.run, run)));
  }
}

const isLeftOver = (among?: readonly number[]) =>
  and(
    among && inArray(domains.id, [...among]),
    not(hasRun),
    sql`(${domains.run} is not null or ${domains.pageBudget} is distinct from ${pageBudgetNow}
      or ${domains.depthLimit} is not null and ${isForWorkers})`,
  );

export async function hasEndedLimits(db: Db, among?: readonly number[]): Promise<boolean> {
  return (await db.$count(domains, isLeftOver(among))) > 0;
}

/** Returns the domains that it freed, whose depth limits are still set. */
export async function dropEndedRuns(tx: Db, among?: readonly number[]): Promise<Domain[]> {
  const rows = await tx
    .update(domains)
    .set({ run: null, runUntil: null, pageBudget: pageBudgetNow })
    .where(isUnlocked(tx, isLeftOver(among)))
    .returning();
  return rows.map(toDomain);
}

/** Waiting for several domains could deadlock with a handover. One in the middle of a commit is met next time. */
function isUnlocked(db: Db, condition: SQL | undefined): SQL {
  const rows = db.select({ id: domains.id }).from(domains).where(condition).for("no key update", { skipLocked: true });
  return inArray(domains.id, rows);
}

export async function saveDepthLimit(
  tx: Db,
  id: number,
  values: Pick<Domain, "depthLimit" | "turnToken">,
): Promise<void> {
  await tx.update(domains).set(values).where(eq(domains.id, id));
}

/** Has the links of this pass's pages at `depth` or deeper read again. */
export async function deferLinksFrom(tx: Db, { id, pass }: Domain, depth: number): Promise<void> {
  await tx.execute(sql`
    insert into backlog (domain_id, source, url, kind, follows_links, depth, body)
    select domain_id, 'links', url, kind, true, depth, body from urls
    where domain_id = ${id} and pass = ${pass} and depth >= ${depth} and follows_links
      and state = 'fetched' and detail is null and body is not null and next_due_at is not null`);
}
