import { driftSettingsSchema } from "@crawldeck/model/drift-settings";
import { eq, exists, or, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { domains } from "../schema/domains";
import { driftProgress } from "../schema/drift";
import { unjudgedSpans } from "../schema/history";

export type Progress = typeof driftProgress.$inferSelect;

/** Waits for the right to judge the domain, which lasts until the transaction ends. Null if the domain is gone. */
export async function lockProgress(tx: Db, domainId: number): Promise<Progress | null> {
  await tx.execute(sql`
    insert into drift_progress (domain_id) select id from domains where id = ${domainId} for key share
    on conflict do nothing`);
  const [progress] = await tx.select().from(driftProgress).where(eq(driftProgress.domainId, domainId)).for("update");
  return progress ?? null;
}

export async function saveProgress(tx: Db, domainId: number, progress: Partial<Progress>): Promise<void> {
  await tx.update(driftProgress).set(progress).where(eq(driftProgress.domainId, domainId));
}

/** The earliest fetch time among the observations recorded since the last call, or null if there are none. */
export async function takeArrivals(tx: Db, domainId: number): Promise<Date | null> {
  const [taken] = await tx.execute<{ fromMs: number | null }>(sql`
    with taken as (delete from unjudged_spans where domain_id = ${domainId} returning from_at)
    select ${epochMs("min(from_at)")} as "fromMs" from taken`);
  return typeof taken?.fromMs === "number" ? new Date(taken.fromMs) : null;
}

/** The domains with observations still to judge. Each rests between rounds for as long as its pages take to settle. */
export async function listDomainsToJudge(db: Db): Promise<number[]> {
  const spans = db.select({ id: unjudgedSpans.id }).from(unjudgedSpans).where(eq(unjudgedSpans.domainId, domains.id));
  const rows = await db
    .select({ id: domains.id, drift: sql`${domains.settings}->'drift'`, judgedAt: driftProgress.judgedAt })
    .from(domains)
    .leftJoin(driftProgress, eq(driftProgress.domainId, domains.id))
    .where(or(exists(spans), eq(driftProgress.isBehind, true)));
  const restMs = (drift: unknown) => driftSettingsSchema.parse(drift ?? {}).settleSeconds * 1000;
  return rows
    .filter(({ drift, judgedAt }) => (judgedAt?.getTime() ?? 0) + restMs(drift) <= Date.now())
    .map(({ id }) => id);
}
